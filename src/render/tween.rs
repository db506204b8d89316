//! How a pose changes with time, as data.

use super::shape::Pose;
use arcade_rules::hex::{Point, Trajectory};
use std::f64::consts::{PI, TAU};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ease {
    Linear,
    /// Gathers speed, as under gravity.
    In,
    Out,
    InOut,
    /// There and back, this many times.
    Pulse(u8),
    /// To and fro this many times, dying away.
    Shake(f64),
}

impl Ease {
    fn apply(self, share: f64) -> f64 {
        match self {
            Self::Linear => share,
            Self::In => share * share,
            Self::Out => share * (2.0 - share),
            Self::InOut => share * share * (3.0 - 2.0 * share),
            Self::Pulse(_) | Self::Shake(_) if share == 1.0 => 0.0,
            Self::Pulse(times) => sin(share * PI * f64::from(times)).abs(),
            Self::Shake(times) => sin(share * TAU * times) * (1.0 - share),
        }
    }
}

#[derive(Clone, Debug)]
enum Change {
    Move(Point),
    Turn(f64),
    Grow(f64),
    Fade(f64),
    /// With the logical units to one of the path's.
    Follow(Rc<Trajectory>, f64),
}

#[derive(Clone, Debug)]
struct Tween {
    change: Change,
    ease: Ease,
    from_ms: f64,
    to_ms: f64,
}

/// A first pose, and tweens whose changes are added to it.
///
/// ```text
/// Animation::new(900.0, Pose::at(start))
///     .moving(Point::new(0.0, 400.0), Ease::In)
///     .fading(-1.0, Ease::Linear).during(700.0, 900.0)
/// ```
#[derive(Clone, Debug)]
pub struct Animation {
    pub length_ms: f64,
    first: Pose,
    tweens: Vec<Tween>,
}

impl Animation {
    pub fn new(length_ms: f64, first: Pose) -> Self {
        Self { length_ms, first, tweens: Vec::new() }
    }

    pub fn moving(self, by: Point, ease: Ease) -> Self {
        self.with(Change::Move(by), ease)
    }

    pub fn turning(self, by: f64, ease: Ease) -> Self {
        self.with(Change::Turn(by), ease)
    }

    pub fn growing(self, by: f64, ease: Ease) -> Self {
        self.with(Change::Grow(by), ease)
    }

    pub fn fading(self, by: f64, ease: Ease) -> Self {
        self.with(Change::Fade(by), ease)
    }

    pub fn following(self, path: Rc<Trajectory>, unit: f64) -> Self {
        self.with(Change::Follow(path, unit), Ease::Linear)
    }

    /// Fades away over this last share of the animation.
    pub fn fading_out(self, share: f64) -> Self {
        let (length_ms, opacity) = (self.length_ms, self.first.opacity);
        self.fading(-opacity, Ease::Linear).during(length_ms * (1.0 - share), length_ms)
    }

    /// Confines the latest tween, which otherwise lasts as long as the animation.
    pub fn during(mut self, from_ms: f64, to_ms: f64) -> Self {
        if let Some(tween) = self.tweens.last_mut() {
            (tween.from_ms, tween.to_ms) = (from_ms, to_ms);
        }
        self
    }

    fn with(mut self, change: Change, ease: Ease) -> Self {
        self.tweens.push(Tween { change, ease, from_ms: 0.0, to_ms: self.length_ms });
        self
    }

    pub fn pose(&self, age_ms: f64) -> Pose {
        let mut pose = self.first;
        for Tween { change, ease, from_ms, to_ms } in &self.tweens {
            let share = ease.apply(progress(age_ms - from_ms, to_ms - from_ms));
            match change {
                Change::Move(by) => pose.at = pose.at + *by * share,
                Change::Turn(by) => pose.turn += by * share,
                Change::Grow(by) => pose.size += by * share,
                Change::Fade(by) => pose.opacity += by * share,
                Change::Follow(path, unit) => {
                    pose.at = pose.at + path.point_at(path.length() * share) * *unit;
                }
            }
        }
        pose
    }
}

/// A sine that is good enough to look at, and far smaller than the standard library's.
pub fn sin(radians: f64) -> f64 {
    let turns = radians / TAU - (radians / TAU + 0.5).floor();
    let parabola = 8.0 * turns - 16.0 * turns * turns.abs();
    0.225 * (parabola * parabola.abs() - parabola) + parabola
}

/// How far `elapsed_ms` is through `length_ms`, from 0 to 1.
pub fn progress(elapsed_ms: f64, length_ms: f64) -> f64 {
    if length_ms > 0.0 { (elapsed_ms / length_ms).clamp(0.0, 1.0) } else { 1.0 }
}

#[test]
fn tweens_add_up_and_each_keeps_to_its_own_time() {
    let animation = Animation::new(100.0, Pose::at(Point::new(5.0, 0.0)))
        .moving(Point::new(10.0, 0.0), Ease::Linear)
        .moving(Point::new(0.0, 40.0), Ease::In)
        .growing(1.0, Ease::Pulse(1))
        .fading_out(0.25);
    let seen = [0.0, 50.0, 100.0]
        .map(|ms| animation.pose(ms))
        .map(|pose| (pose.at.x, pose.at.y, pose.size, pose.opacity));
    assert_eq!(seen, [(5.0, 0.0, 1.0, 1.0), (10.0, 10.0, 2.0, 1.0), (15.0, 40.0, 1.0, 0.0)]);
}
