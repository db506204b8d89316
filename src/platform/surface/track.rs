//! A motion, sampled into poses and thinned to the keyframes that a browser needs.

use super::Pose;

/// Samples fall on multiples of this, so that a motion gives the same ones whenever it is sampled.
const STEP_MS: f64 = 16.0;
/// The end of an animation wakes the page, so ends are put off to multiples of this many steps.
const STEPS_PER_ENDING: i32 = 16;
/// In logical units.
const UNSEEN_GAP: f64 = 0.6;
/// Turns, sizes and opacities are compared as if they moved an edge this far from the middle.
const REACH: f64 = 24.0;

#[derive(Clone, Debug, Default)]
pub struct Track {
    first_step: i32,
    poses: Vec<Pose>,
}

impl Track {
    /// `pose_at` from `now_ms` to `until_ms`, where it stays.
    pub fn sample(now_ms: f64, until_ms: f64, pose_at: &dyn Fn(f64) -> Pose) -> Self {
        let step_at = |ms: f64| (ms / STEP_MS).clamp(0.0, 2e9) as i32;
        let first_step = step_at(now_ms);
        let seen = |ms: f64| {
            let pose = pose_at(ms);
            Pose { opacity: pose.opacity.clamp(0.0, 1.0), ..pose }
        };
        let mut poses = Vec::new();
        if until_ms > now_ms {
            let last_step = (step_at(until_ms) / STEPS_PER_ENDING + 1) * STEPS_PER_ENDING;
            for step in first_step..last_step {
                poses.push(seen((f64::from(step) * STEP_MS).min(until_ms)));
            }
        }
        poses.push(seen(until_ms.max(now_ms)));
        Self { first_step, poses }
    }

    pub fn start_ms(&self) -> f64 {
        f64::from(self.first_step) * STEP_MS
    }

    pub fn length_ms(&self) -> f64 {
        (self.poses.len() - 1) as f64 * STEP_MS
    }

    /// Whether, from its own start on, it looks the same as `earlier`.
    pub fn continues(&self, earlier: &Self) -> bool {
        let end = |track: &Self| track.first_step + track.poses.len() as i32;
        self.first_step >= earlier.first_step
            && (self.first_step..end(self).max(end(earlier)))
                .all(|step| looks_like(self.at(step), earlier.at(step)))
    }

    fn at(&self, step: i32) -> Pose {
        self.poses[((step - self.first_step) as usize).min(self.poses.len() - 1)]
    }

    /// Gives `keep` the poses that straight lines must join, each with its share of the length
    /// and whether it is at rest.
    pub fn keyframes(&self, keep: &mut dyn FnMut(f64, Pose, bool)) {
        let (poses, last) = (&self.poses, self.poses.len() - 1);
        let mut from = 0;
        for index in 0..=last {
            let is_passed_through = |between: usize| {
                let share = (between - from) as f64 / (index + 1 - from) as f64;
                looks_like(poses[between], poses[from].towards(poses[index + 1], share))
            };
            if index == 0 || index == last || !(from + 1..=index).all(is_passed_through) {
                let rests = poses[index].at == poses[(index + 1).min(last)].at;
                keep(index as f64 / last.max(1) as f64, poses[index], rests);
                from = index;
            }
        }
    }

    pub fn is_still(&self) -> bool {
        self.poses.iter().all(|&pose| pose == self.poses[0])
    }
}

fn looks_like(one: Pose, other: Pose) -> bool {
    let changes = (one.turn - other.turn).abs()
        + (one.size - other.size).abs()
        + (one.opacity - other.opacity).abs();
    one.at.distance(other.at) + REACH * changes < UNSEEN_GAP
}

#[cfg(test)]
mod tests {
    use super::*;
    use arcade_rules::hex::Point;

    fn fall(ms: f64) -> Pose {
        Pose::at(Point::new(0.0, 0.002 * ms * ms))
    }

    fn keyframes(track: &Track) -> Vec<(f64, Pose)> {
        let mut kept = Vec::new();
        track.keyframes(&mut |share, pose, _| {
            kept.push((track.start_ms() + share * track.length_ms(), pose));
        });
        kept
    }

    #[test]
    fn a_few_keyframes_stay_within_a_unit_of_the_motion() {
        let kept = keyframes(&Track::sample(100.0, 640.0, &fall));
        assert!(kept.len() < 22, "{}", kept.len());
        assert_eq!(kept.last(), Some(&(768.0, fall(640.0))));
        for pair in kept.windows(2) {
            let middle_ms = f64::midpoint(pair[0].0, pair[1].0).min(640.0);
            assert!(pair[0].1.towards(pair[1].1, 0.5).at.distance(fall(middle_ms).at) < 1.0);
        }
    }

    #[test]
    fn a_motion_continues_itself_but_not_once_it_is_stopped_or_changed() {
        let first = Track::sample(100.0, 640.0, &fall);
        for now_ms in [100.0, 333.3, 640.0, 5000.0] {
            assert!(Track::sample(now_ms, 640.0, &|ms| fall(ms.min(640.0))).continues(&first));
        }
        let stopped = Track::sample(333.3, 333.3, &fall);
        assert!(stopped.is_still() && !stopped.continues(&first));
        assert!(!Track::sample(333.3, 640.0, &fall).continues(&stopped));
        assert!(!Track::sample(333.3, 500.0, &fall).continues(&first));
    }
}
