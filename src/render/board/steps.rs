//! What both shooters show.

use super::{Actor, Cue, Depth, Piece, Step, UNIT, WIDTH, centre};
use crate::platform::audio::Note;
use crate::render::{Animation, Ease, Pose, Shape, sin};
use arcade_rules::hex::{Cell, Point, Trajectory};
use std::f64::consts::TAU;
use std::rc::Rc;

/// How long a matched piece glows before it goes.
pub const GLOW_MS: f64 = 100.0;
const NUDGE_MS: f64 = 150.0;
const SHAKE_MS: f64 = 400.0;

impl<P: Piece> Step<P> {
    pub fn own(cue: P::Cue) -> Self {
        Self::Cue(Cue::Own(cue))
    }

    pub fn animate(own: P::Actor, animation: Animation) -> Self {
        Self::Animate(Actor::Own(own), animation)
    }

    pub fn sound(notes: &'static [Note], pitch: f32) -> Self {
        Self::Cue(Cue::Sound(notes, pitch))
    }

    /// It takes no time in a sequence.
    pub fn picture(depth: Depth, shapes: Vec<Shape>, animation: Animation) -> Self {
        Self::Animate(Actor::Picture(depth, shapes), animation).fork()
    }

    /// Flies along `path`, and over its last stretch settles into its cell. With a `tail` colour, it leaves a trail.
    pub fn flight(
        shapes: Vec<Shape>,
        path: &Trajectory,
        diameters_per_ms: f64,
        tail: Option<&'static str>,
    ) -> Self {
        let (path, length_ms) = (Rc::new(path.clone()), path.length() / diameters_per_ms);
        let along = |first| Animation::new(length_ms, first).following(path.clone(), UNIT);
        let mut steps = Vec::new();
        for (colour, dot) in tail.into_iter().cycle().zip((1..6).map(f64::from)) {
            let (delay_ms, first) =
                (dot * 0.4 / diameters_per_ms, Pose { opacity: 0.5 - dot * 0.08, ..Pose::ORIGIN });
            let mut animation = along(first);
            animation.length_ms -= delay_ms;
            let shapes = vec![Shape::disc(17.0 - dot * 2.4, colour)];
            steps.push(Self::picture(Depth::Particles, shapes, animation).after(delay_ms).fork());
        }
        let settling = centre(path.landing()) - path.stop() * UNIT;
        let animation =
            along(Pose::ORIGIN).moving(settling, Ease::Linear).during(length_ms * 0.85, length_ms);
        steps.push(Self::Animate(Actor::Picture(Depth::Flight, shapes), animation));
        Self::Parallel(steps)
    }

    /// The neighbours of `landing` give way, and come back.
    pub fn nudge(landing: Cell) -> Self {
        let give = |cell| {
            let push = (centre(cell) - centre(landing)) * 0.1;
            Self::Animate(
                Actor::Cell(cell),
                Animation::new(NUDGE_MS, Pose::ORIGIN).moving(push, Ease::Pulse(1)),
            )
        };
        Self::Parallel(landing.neighbours().map(give).collect()).fork()
    }

    /// Takes the piece from its cell, and shows it going by `animation`.
    pub fn remove(cell: Cell, piece: P, depth: Depth, animation: Animation) -> Self {
        Self::Parallel(vec![
            Self::Cue(Cue::Take(cell)),
            Self::picture(depth, piece.shapes(), animation),
        ])
    }

    /// The piece swells and glows, and then bursts into a ring and drops of its `colour`.
    pub fn pop(cell: Cell, piece: P, glow: Shape, colour: &'static str, first_turn: f64) -> Self {
        let (rest, burst_ms) = (Pose::at(centre(cell)), 280.0);
        let glowing =
            Animation::new(GLOW_MS, Pose { opacity: 0.0, ..rest }).fading(0.9, Ease::Linear);
        let ring = Animation::new(burst_ms, rest).growing(0.65, Ease::Out).fading_out(1.0);
        let mut steps = vec![
            Self::remove(
                cell,
                piece,
                Depth::Pieces,
                Animation::new(GLOW_MS, rest).growing(0.16, Ease::Linear),
            ),
            Self::picture(Depth::Light, vec![glow], glowing),
            Self::Wait(GLOW_MS),
            Self::picture(Depth::Light, vec![Shape::ring(17.0, 3.0, colour)], ring),
        ];
        steps.push(Self::scatter(5, first_turn, Shape::disc(5.0, colour), |direction| {
            Animation::new(burst_ms, Pose::at(rest.at + direction * 12.0))
                .moving(direction * 26.0, Ease::Out)
                .moving(Point::new(0.0, 14.0), Ease::In)
                .growing(-0.9, Ease::Linear)
        }));
        Self::Sequence(steps)
    }

    /// Particles in `count` directions, spread evenly around a circle.
    pub fn scatter(
        count: u32,
        first_turn: f64,
        shape: Shape,
        animation: impl Fn(Point) -> Animation,
    ) -> Self {
        let particle = |index| {
            let turn = first_turn + f64::from(index) * TAU / f64::from(count);
            let direction = Point::new(sin(turn), sin(turn + TAU / 4.0));
            Self::picture(Depth::Particles, vec![shape.clone()], animation(direction))
        };
        Self::Parallel((0..count).map(particle).collect())
    }

    /// Light that spreads from `at` to its full size, and fades.
    pub fn blast(at: Point, shapes: Vec<Shape>) -> Self {
        let spread =
            Animation::new(350.0, Pose { size: 0.2, ..Pose::at(at) }).growing(0.8, Ease::Out);
        Self::picture(Depth::Light, shapes, spread.fading(-1.0, Ease::In))
    }

    /// Light along the row at `y`, which narrows and fades.
    pub fn beam(y: f64, halo: &'static str) -> Self {
        // Far wider than the field, so that only its height is seen to shrink.
        let shapes =
            vec![Shape::bar(5.0 * WIDTH, 38.0, halo), Shape::bar(5.0 * WIDTH, 15.0, "#fff")];
        let narrow =
            Animation::new(350.0, Pose::at(Point::new(WIDTH / 2.0, y))).growing(-0.8, Ease::Linear);
        Self::picture(Depth::Light, shapes, narrow.fading(-1.0, Ease::In))
    }

    pub fn shake(reach: f64) -> Self {
        let animation = Animation::new(SHAKE_MS, Pose::ORIGIN)
            .moving(Point::new(reach, 0.0), Ease::Shake(5.7))
            .moving(Point::new(0.0, reach), Ease::Shake(4.2));
        Self::Animate(Actor::Camera, animation).fork()
    }

    /// Words that spring up from `first_size`, rise, and fade.
    pub fn popup(words: Shape, at: Point, first_size: f64, rise: f64, length_ms: f64) -> Self {
        let (growth, entry_ms) = (1.0 - first_size, 190.0);
        let animation = Animation::new(length_ms, Pose { size: first_size, ..Pose::at(at) })
            .growing(growth, Ease::Linear)
            .during(0.0, entry_ms)
            .growing(growth / 2.0, Ease::Pulse(1))
            .during(0.0, entry_ms)
            .moving(Point::new(0.0, -rise), Ease::Out)
            .fading_out(0.22);
        Self::picture(Depth::Popups, vec![words], animation)
    }
}

/// Waits for `delay_ms`, and then falls from `from` to the height `floor`. Its first `velocity`
/// and `gravity` are in logical units and milliseconds.
pub fn fall(from: Point, delay_ms: f64, velocity: Point, gravity: f64, floor: f64) -> Animation {
    let drop = (floor - from.y).max(0.0);
    let fall_ms = ((velocity.y * velocity.y + 2.0 * gravity * drop).sqrt() - velocity.y) / gravity;
    Animation::new(delay_ms + fall_ms, Pose::at(from))
        .moving(velocity * fall_ms, Ease::Linear)
        .during(delay_ms, delay_ms + fall_ms)
        .moving(Point::new(0.0, gravity / 2.0 * fall_ms * fall_ms), Ease::In)
        .during(delay_ms, delay_ms + fall_ms)
}
