//! Where the cannon points, and when a gesture is a shot.

use super::layout::PIVOT;
use crate::platform::input::{Input, Key, Phase, Pointer};
use crate::render::board::WIDTH;
use arcade_rules::hex::{Angle, Point};

/// How far a finger must be from where it came down, in logical units, for its release to shoot.
const DEAD_ZONE: f64 = 24.0;
/// A mouse or key that has been still this long is at rest.
const REST_MS: f64 = 120.0;
pub const PULSE_MS: f64 = 2000.0;
const KEY_STEP_DEGREES: f64 = 1.0;
/// A key held longer than this turns the cannon smoothly.
const KEY_HOLD_MS: f64 = 180.0;
const KEY_DEGREES_PER_MS: f64 = 0.07;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Aim {
    degrees: f64,
    /// A tap or click only aims, and the Fire button shoots.
    pub is_by_taps: bool,
    /// Where the finger that is down came down.
    drag_from: Option<Point>,
    /// -1 or 1 while an arrow key is held, and for how long it has been.
    turning: Option<(f64, f64)>,
    /// The time since the cannon armed; below zero while it is about to.
    armed_ms: Option<f64>,
}

impl Aim {
    pub fn angle(&self) -> Angle {
        Angle::from_degrees(self.degrees)
    }

    /// For how long the cannon has been armed, if it is.
    pub fn armed_for_ms(&self) -> Option<f64> {
        self.armed_ms.filter(|&ms| ms >= 0.0)
    }

    /// Whether a finger is down that has not armed the cannon.
    pub fn is_in_dead_zone(&self) -> bool {
        self.drag_from.is_some() && self.armed_ms.is_none()
    }

    /// Returns the shot that the input makes, if it makes one.
    pub fn take(&mut self, input: Input) -> Option<Angle> {
        let shoots = match input {
            Input::Pointer(pointer) if self.is_by_taps => {
                self.tap(pointer);
                false
            }
            Input::Pointer(pointer) if pointer.is_touch => self.touch(pointer),
            Input::Pointer(Pointer {
                phase: phase @ (Phase::Move | Phase::Down),
                at,
                is_alternate,
                ..
            }) => {
                self.point(degrees_for_x(at.x));
                phase == Phase::Down && !is_alternate
            }
            Input::KeyDown(key @ (Key::Left | Key::Right)) => {
                self.turning = Some((side_of(key), 0.0));
                self.point(self.degrees + side_of(key) * KEY_STEP_DEGREES);
                false
            }
            Input::KeyUp(key @ (Key::Left | Key::Right)) => {
                self.turning = self.turning.filter(|&(side, _)| side != side_of(key));
                false
            }
            other => other == Input::KeyDown(Key::Space),
        };
        shoots.then(|| self.angle())
    }

    /// Forgets a finger or key whose release will not be heard.
    pub fn release(&mut self) {
        self.turning = None;
        if self.drag_from.take().is_some() {
            self.armed_ms = None;
        }
    }

    /// Says whether the cannon is still turning or pulsing.
    pub fn advance(&mut self, elapsed_ms: f64) -> bool {
        if let Some((side, held_ms)) = self.turning {
            let turned_ms = (held_ms + elapsed_ms - KEY_HOLD_MS).clamp(0.0, elapsed_ms);
            self.turning = Some((side, held_ms + elapsed_ms));
            self.point(self.degrees + side * turned_ms * KEY_DEGREES_PER_MS);
            return true;
        }
        self.armed_ms = self.armed_ms.map(|ms| ms + elapsed_ms);
        self.armed_ms.is_some_and(|ms| ms < PULSE_MS)
    }

    pub fn point(&mut self, degrees: f64) {
        self.degrees = degrees.clamp(-Angle::LIMIT.degrees(), Angle::LIMIT.degrees());
        self.armed_ms = Some(-REST_MS);
    }

    /// A mouse that is not pressed leaves the aim alone, or it could never reach the Fire button.
    fn tap(&mut self, Pointer { phase, at, .. }: Pointer) {
        match phase {
            Phase::Down => self.drag_from = Some(at),
            Phase::Move => {}
            Phase::Up | Phase::Cancel => self.drag_from = None,
        }
        if self.drag_from.is_some() {
            self.point_at(at);
        }
    }

    fn point_at(&mut self, at: Point) {
        self.point(if at.y < PIVOT.y { degrees_towards(at) } else { degrees_for_x(at.x) });
    }

    fn touch(&mut self, Pointer { phase, at, .. }: Pointer) -> bool {
        if phase == Phase::Down {
            self.drag_from = Some(at);
        }
        let Some(from) = self.drag_from else { return false };
        if phase == Phase::Cancel {
            self.release();
            return false;
        }
        let (is_armed, armed_ms) = (from.distance(at) > DEAD_ZONE, self.armed_for_ms());
        self.point_at(at);
        self.armed_ms = is_armed.then(|| armed_ms.unwrap_or(0.0));
        if phase == Phase::Up {
            self.release();
        }
        phase == Phase::Up && is_armed
    }
}

fn side_of(key: Key) -> f64 {
    if key == Key::Left { -1.0 } else { 1.0 }
}

/// The field's edges are the flattest shots. The curve is gentler in the
/// middle, where it keeps the guide near a pointer that is among the bags.
fn degrees_for_x(x: f64) -> f64 {
    let across = ((x - PIVOT.x) / (WIDTH / 2.0)).clamp(-1.0, 1.0);
    Angle::LIMIT.degrees() * across * (0.6 + 0.4 * across * across)
}

/// The angle at which the rules' own direction passes through `target`.
fn degrees_towards(target: Point) -> f64 {
    let to = target - PIVOT;
    let (mut left, mut right) = (-90.0, 90.0);
    for _ in 0..14 {
        let middle = (left + right) / 2.0;
        let direction = Angle::from_degrees(middle).direction();
        if direction.x * to.y - direction.y * to.x > 0.0 { left = middle } else { right = middle }
    }
    (left + right) / 2.0
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pointer(is_touch: bool, phase: Phase, x: f64, y: f64) -> Input {
        Input::Pointer(Pointer { phase, at: Point::new(x, y), is_touch, is_alternate: false })
    }

    fn drag(path: &[(f64, f64)]) -> Option<Angle> {
        let mut aim = Aim::default();
        aim.take(pointer(true, Phase::Down, path[0].0, path[0].1));
        for &(x, y) in path {
            assert_eq!(aim.take(pointer(true, Phase::Move, x, y)), None);
        }
        let (x, y) = path[path.len() - 1];
        aim.take(pointer(true, Phase::Up, x, y))
    }

    #[test]
    fn a_mouse_aims_by_x_alone() {
        let shot = |x, y| Aim::default().take(pointer(false, Phase::Down, x, y));
        assert_eq!(shot(300.0, 10.0), shot(300.0, 610.0));
        assert_eq!(shot(220.0, 0.0), Some(Angle::UP));
        assert_eq!(shot(440.0, 0.0), Some(Angle::LIMIT));
        assert_eq!(shot(9000.0, 0.0), Some(Angle::LIMIT));
    }

    #[test]
    fn a_drag_shoots_only_from_beyond_the_dead_zone() {
        assert_eq!(drag(&[(220.0, 300.0)]), None);
        assert_eq!(drag(&[(220.0, 300.0), (220.0, 276.0)]), None);
        assert_eq!(drag(&[(220.0, 300.0), (220.0, 275.9)]), Some(Angle::UP));
        assert_eq!(drag(&[(220.0, 300.0), (100.0, 100.0), (225.0, 305.0)]), None);
    }

    #[test]
    fn the_cannon_points_at_a_finger_above_it_and_follows_x_below_it() {
        for degrees in [-80.0_f64, -45.0, -3.0, 0.0, 20.0, 67.5] {
            let (sine, cosine) = degrees.to_radians().sin_cos();
            let shot =
                drag(&[(0.0, 0.0), (PIVOT.x + 200.0 * sine, PIVOT.y - 200.0 * cosine)]).unwrap();
            assert!((shot.degrees() - degrees).abs() < 0.11, "{degrees}: {shot:?}");
        }
        let by_mouse = Aim::default().take(pointer(false, Phase::Down, 300.0, 0.0));
        assert_eq!(drag(&[(0.0, 0.0), (300.0, 600.0)]), by_mouse);
    }

    #[test]
    fn a_cancelled_touch_never_shoots() {
        let mut aim = Aim::default();
        aim.take(pointer(true, Phase::Down, 0.0, 0.0));
        aim.take(pointer(true, Phase::Move, 200.0, 200.0));
        assert!(aim.armed_for_ms().is_some());
        assert_eq!(aim.take(pointer(true, Phase::Cancel, 200.0, 200.0)), None);
        assert_eq!(aim.take(pointer(true, Phase::Up, 200.0, 200.0)), None);
        assert_eq!(aim.armed_for_ms(), None);
    }

    #[test]
    fn a_mouse_arms_at_rest_and_the_pulse_ends_after_two_seconds() {
        let mut aim = Aim::default();
        aim.take(pointer(false, Phase::Move, 100.0, 0.0));
        assert!(aim.advance(100.0) && aim.armed_for_ms().is_none());
        assert!(aim.advance(2000.0) && aim.armed_for_ms().is_some());
        assert!(!aim.advance(20.0) && aim.armed_for_ms().is_some());
    }

    #[test]
    fn a_held_key_turns_as_far_at_any_frame_rate() {
        let turned = |frames: u32| {
            let mut aim = Aim::default();
            aim.take(Input::KeyDown(Key::Right));
            (0..frames).for_each(|_| assert!(aim.advance(1000.0 / f64::from(frames))));
            aim.take(Input::KeyDown(Key::Space))
        };
        assert_eq!([turned(15), turned(60), turned(240)], [Some(Angle::from_degrees(58.4)); 3]);
    }
}
