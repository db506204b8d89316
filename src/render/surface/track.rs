//! A motion, sampled into poses and thinned to the keyframes that a browser needs.

use super::Pose;

/// Samples fall on multiples of this, so that a motion gives the same ones whenever it is sampled.
const STEP_MS: f64 = 16.0;
/// The end of an animation wakes the page, so ends are put off to multiples of this many steps.
const STEPS_PER_ENDING: i32 = 16;
/// In logical units.
const UNSEEN_GAP: f64 = 0.6;
/// The eye is less sure of a quick thing's place, by this share of its travel in a step.
const BLUR: f64 = 0.1;
/// Turns and sizes are compared by how they move an edge this far from the middle.
const REACH: f64 = 20.0;
/// A whole fade counts as a move of this length.
const FADE: f64 = 12.0;

/// What a browser animates. Each keyframe of each is paid for, so they are thinned apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Property {
    Transform,
    Opacity,
}

impl Property {
    fn gap(self, one: Pose, other: Pose) -> f64 {
        match self {
            Self::Transform => {
                let twist = (one.turn - other.turn).abs() + (one.size - other.size).abs();
                one.at.distance(other.at) + REACH * twist
            }
            Self::Opacity => FADE * (one.opacity - other.opacity).abs(),
        }
    }
}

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
        self.last_step() as f64 * STEP_MS
    }

    /// Whether, for `ms` from its own start, it looks the same as `earlier`.
    pub fn continues(&self, earlier: &Self, ms: f64) -> bool {
        let Ok(skipped) = usize::try_from(self.first_step - earlier.first_step) else {
            return false;
        };
        let steps = self.poses.len().max(earlier.poses.len().saturating_sub(skipped));
        (0..steps).take_while(|&step| step as f64 * STEP_MS <= ms).all(|step| {
            let (own, other) = (self.pose(step), earlier.pose(skipped + step));
            Property::Transform.gap(own, other) + Property::Opacity.gap(own, other) < UNSEEN_GAP
        })
    }

    /// After the last step, it is the last pose.
    pub fn pose(&self, step: usize) -> Pose {
        self.poses[step.min(self.poses.len() - 1)]
    }

    pub fn last_step(&self) -> usize {
        self.poses.len() - 1
    }

    /// The steps between which `property` may change evenly. None if it never changes.
    pub fn corners(&self, property: Property) -> Vec<usize> {
        let poses = &self.poses;
        if poses.iter().all(|&pose| property.gap(pose, poses[0]) == 0.0) {
            return Vec::new();
        }
        let (mut corners, mut from) = (vec![0], 0);
        for to in 2..poses.len() {
            let is_on_line = |step: usize| {
                let share = (step - from) as f64 / (to - from) as f64;
                let travel = property.gap(poses[step], poses[step + 1]);
                property.gap(poses[step], poses[from].towards(poses[to], share))
                    < UNSEEN_GAP + BLUR * travel
            };
            // A curve leaves the line furthest in the middle, and a bend shows first at the end.
            if !(is_on_line(usize::midpoint(from, to)) && is_on_line(to - 1)) {
                from = to - 1;
                corners.push(from);
            }
        }
        corners.push(self.last_step());
        corners
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use arcade_rules::hex::Point;

    fn fall(ms: f64) -> Pose {
        Pose::at(Point::new(0.0, 0.002 * ms * ms))
    }

    #[test]
    fn a_few_keyframes_stay_close_to_the_motion_and_none_is_spent_on_what_never_changes() {
        let track = Track::sample(100.0, 640.0, &fall);
        assert_eq!((track.start_ms(), track.length_ms()), (96.0, 672.0));
        assert!(track.corners(Property::Opacity).is_empty());
        let corners = track.corners(Property::Transform);
        assert!(corners.len() <= 12, "{corners:?}");
        assert_eq!(track.pose(corners[corners.len() - 1]), fall(640.0));
        for pair in corners.windows(2) {
            for step in pair[0]..pair[1] {
                let share = (step - pair[0]) as f64 / (pair[1] - pair[0]) as f64;
                let shown = track.pose(pair[0]).towards(track.pose(pair[1]), share);
                assert!(shown.at.distance(track.pose(step).at) < 5.0, "step {step}");
            }
        }
    }

    #[test]
    fn a_motion_continues_itself_but_not_once_it_is_stopped_or_changed() {
        let first = Track::sample(100.0, 640.0, &fall);
        for now_ms in [100.0, 333.3, 640.0, 5000.0] {
            let later = Track::sample(now_ms, 640.0, &|ms| fall(ms.min(640.0)));
            assert!(later.continues(&first, f64::INFINITY));
        }
        let stopped = Track::sample(333.3, 333.3, &fall);
        assert!(stopped.last_step() == 0 && !stopped.continues(&first, 100.0));
        assert!(!Track::sample(333.3, 640.0, &fall).continues(&stopped, 100.0));
        let shorter = Track::sample(333.3, 500.0, &fall);
        assert!(shorter.continues(&first, 100.0) && !shorter.continues(&first, 300.0));
    }
}
