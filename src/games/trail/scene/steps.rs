//! How each of a command's events is shown.

use super::cue::{Actor, Cue};
use super::layout::{IN_HAND, IN_HAND_SIZE, WAITING, WAITING_SIZE};
use super::sheet::{self, GLOW, SPARKLE, STAR};
use super::sounds;
use crate::render::board::steps::{GLOW_MS, fall};
use crate::render::board::{self, Depth, UNIT, WIDTH, centre};
use crate::render::{Animation, Ease, Lettering, Pose, Shape, sin};
use arcade_rules::Points;
use arcade_rules::hex::{Cell, Point, Trajectory};
use arcade_rules::trail::{Bubble, Cause, Event, Hit, Missile, Outcome, SPARE_THROW_POINTS};
use std::f64::consts::FRAC_PI_4;

type Step = board::Step<Bubble>;
/// Writes a popup from its key in the catalogue and a number.
pub type Writer<'a> = &'a dyn Fn(&str, u32) -> String;

const DIAMETERS_PER_MS: f64 = 0.028;
const GRAVITY: f64 = 0.0019;
const RELOAD_MS: f64 = 170.0;
/// The time between one ring of pops and the next.
const WAVE_MS: f64 = 45.0;
/// However many spare throws there are, they are counted within this time.
const SPARE_THROWS_MS: f64 = 900.0;
/// So many bubbles gone in one throw earn a cheer, and twice and three times as many a louder one.
const BIG_CLEAR: usize = 10;
const CHEERS: [&str; 3] = ["trail.popup.good", "trail.popup.great", "trail.popup.amazing"];

/// `top` is how far below the ceiling the picture starts.
pub fn of_command(events: &[Event], top: f64, write: Writer) -> Step {
    let view = View { top, write };
    // The hand changes at once, so that the player can choose the next cell while this throw flies.
    let (mut at_once, mut steps, mut gone) = (Vec::new(), Vec::new(), 0);
    for event in events {
        match *event {
            Event::Thrown { missile, ref trajectory } => steps.push(throw(missile, trajectory)),
            Event::Popped { cause, origin, ref hits, points } => {
                steps.extend([pops(cause, origin, hits), view.score(centre(origin), points)]);
                gone += hits.len();
            }
            Event::Fell { ref bubbles, points } => {
                let share = 1.0 / bubbles.len() as f64;
                let middle = bubbles
                    .iter()
                    .fold(Point::new(0.0, 48.0), |sum, &(cell, _)| sum + centre(cell) * share);
                steps.extend(bubbles.iter().map(|&(cell, bubble)| view.drop(cell, bubble)));
                steps.extend([
                    Step::sound(sounds::FALL, 1.0),
                    Step::Wait(200.0),
                    view.score(middle, points),
                ]);
                gone += bubbles.len();
            }
            Event::Thawed(ref bubbles) | Event::Changed(ref bubbles) => {
                steps.extend(bubbles.iter().map(|&(cell, bubble)| change(cell, bubble)));
                steps.push(Step::sound(sounds::TWINKLE, 1.0));
            }
            Event::Scrolled(window) => steps.push(Step::own(Cue::Scroll(window))),
            Event::Loaded(hand) => at_once.push(Step::own(Cue::Load { hand, is_swap: false })),
            Event::Swapped(hand) => {
                at_once.extend([
                    Step::own(Cue::Load { hand, is_swap: true }),
                    Step::sound(sounds::SWAP, 1.0),
                ]);
            }
            Event::ThrowsAdded(throws) => steps.extend([
                Step::own(Cue::Throws(throws as i32)),
                Step::sound(sounds::GAIN, 1.0),
                view.popup(view.point(5.5, 12.0), throws),
            ]),
            Event::SpareThrows { throws, .. } => steps.push(view.fireworks(throws)),
            // A cue that changes nothing keeps the question back until the throw has been seen.
            Event::ExtraThrowsOffered => steps.push(Step::own(Cue::Throws(0)).after(400.0)),
            Event::Ended(outcome) => {
                let tune = if outcome == Outcome::Lost { sounds::LOSE } else { sounds::WIN };
                steps.push(Step::sound(tune, 1.0).after(if steps.is_empty() {
                    0.0
                } else {
                    450.0
                }));
            }
        }
        if gone >= BIG_CLEAR && !matches!(event, Event::Popped { .. }) {
            steps.extend([Step::shake(6.0), view.cheer(std::mem::take(&mut gone))]);
        }
    }
    at_once.push(Step::Sequence(steps));
    Step::Parallel(at_once)
}

/// From -1 to 1: the same for a place every time, and unlike its neighbours'.
fn variation(at: Point) -> f64 {
    sin(at.x * 0.32 + at.y * 1.96)
}

/// Ends as it lands.
fn throw(missile: Missile, path: &Trajectory) -> Step {
    let (shapes, tail) = (vec![sheet::of_missile(missile).into()], sheet::missile_paint(missile));
    let mut steps = vec![
        Step::sound(sounds::THROW, 1.0),
        Step::own(Cue::Throws(-1)),
        Step::flight(shapes, path, DIAMETERS_PER_MS, Some(tail)),
    ];
    if let Missile::Colour(colour) = missile {
        steps.push(Step::Cue(board::Cue::Put(path.landing(), Bubble::Plain(colour))));
    }
    steps.extend([
        Step::nudge(path.landing()),
        Step::own(Cue::Score(Points(0))),
        Step::sound(sounds::LAND, 1.0),
    ]);
    Step::Sequence(steps)
}

/// They spread from `origin`. It ends as the last one bursts.
fn pops(cause: Cause, origin: Cell, hits: &[Hit]) -> Step {
    let (at, mut steps) = (centre(origin), Vec::new());
    match cause {
        Cause::Match => {}
        Cause::Lightning => steps.push(Step::beam(at.y, "#ffd431")),
        Cause::Bomb | Cause::Rainbow => {
            let glow =
                Animation::new(380.0, Pose { size: 1.5, ..Pose::at(at) }).growing(4.0, Ease::Out);
            steps.push(Step::picture(Depth::Light, vec![GLOW.into()], glow.fading(-1.0, Ease::In)));
            steps.push(Step::blast(at, vec![Shape::ring(105.0, 7.0, "#fff2b0")]));
        }
    }
    if cause != Cause::Match {
        steps.extend([Step::shake(6.0), Step::sound(sounds::BLAST, 1.0)]);
    }
    let mut heard = None;
    for &Hit { cell, bubble, wave } in hits {
        let (delay_ms, colour) = (f64::from(wave) * WAVE_MS, sheet::paint(bubble.colour()));
        steps.push(
            Step::pop(cell, bubble, GLOW.into(), colour, variation(centre(cell))).after(delay_ms),
        );
        if heard.replace(wave) != Some(wave) {
            steps.push(
                Step::sound(sounds::POP, 1.0 + wave.min(12) as f32 * 0.12)
                    .after(delay_ms + GLOW_MS),
            );
        }
    }
    Step::Parallel(steps)
}

fn change(cell: Cell, bubble: Bubble) -> Step {
    let twinkle = Animation::new(380.0, Pose { size: 0.0, ..Pose::at(centre(cell)) })
        .growing(0.8, Ease::Pulse(1))
        .turning(1.0, Ease::Linear);
    Step::Parallel(vec![
        Step::Cue(board::Cue::Put(cell, bubble)),
        Step::picture(Depth::Light, vec![SPARKLE.into()], twinkle),
    ])
}

/// The next bubble hops into the hand. In a swap the other hops out of it, and otherwise a new one grows.
pub fn reload(is_swap: bool) -> Step {
    let hop = |from: Point, size: f64, height: f64| {
        Animation::new(RELOAD_MS, Pose { size, ..Pose::at(from) })
            .moving(from * -1.0, Ease::Linear)
            .moving(Point::new(0.0, height), Ease::Pulse(1))
            .growing(1.0 - size, Ease::Linear)
    };
    let next = match is_swap {
        true => hop(IN_HAND - WAITING, 1.0 / WAITING_SIZE, 22.0),
        false => hop(Point::default(), 0.1, 0.0),
    };
    let current = hop(WAITING - IN_HAND, WAITING_SIZE / IN_HAND_SIZE, -22.0);
    Step::Parallel(vec![Step::animate(Actor::Current, current), Step::animate(Actor::Next, next)])
}

/// From `gap` away to its place, slowing as it nears.
pub fn glide(gap: f64) -> Step {
    let away = Point::new(0.0, gap);
    Step::animate(
        Actor::Scroll,
        Animation::new(230.0 + 1.4 * gap.abs(), Pose::at(away)).moving(away * -1.0, Ease::Out),
    )
}

/// A sign that wags, where a tap has found no cell.
pub fn refusal(at: Point, is_calm: bool) -> Step {
    let wag = Point::new(if is_calm { 0.0 } else { 6.0 }, 0.0);
    let sign = |turn| {
        Animation::new(600.0, Pose { turn, ..Pose::at(at) })
            .moving(wag, Ease::Shake(3.0))
            .fading_out(0.25)
    };
    let cross = [FRAC_PI_4, -FRAC_PI_4]
        .map(|turn| Step::picture(Depth::Popups, vec![Shape::bar(24.0, 6.0, "#fff")], sign(turn)));
    let disc = Step::picture(
        Depth::Popups,
        vec![Shape::disc(22.0, "#fff"), Shape::disc(19.0, "#d42a35")],
        sign(0.0),
    );
    let steps = [Step::sound(sounds::REFUSE, 1.0), Step::animate(Actor::Refusal, sign(0.0)), disc];
    Step::Parallel(steps.into_iter().chain(cross).collect())
}

/// The steps that must keep to the part of the board that is in sight.
struct View<'a> {
    top: f64,
    write: Writer<'a>,
}

impl View<'_> {
    /// From diameters across and down the window.
    fn point(&self, x: f64, y: f64) -> Point {
        Point::new(x * UNIT, y * UNIT + self.top)
    }

    /// It fades as it reaches the launcher.
    fn drop(&self, cell: Cell, bubble: Bubble) -> Step {
        let (at, lean) = (centre(cell), variation(centre(cell)));
        let falling = fall(
            at,
            0.0,
            Point::new(lean * 0.05, lean * 0.06 - 0.13),
            GRAVITY,
            self.top + IN_HAND.y,
        );
        Step::remove(cell, bubble, Depth::Falling, falling.fading_out(0.12))
    }

    fn score(&self, at: Point, points: Points) -> Step {
        let popup = (points > Points(0)).then(|| self.popup(at, points.0));
        Step::Parallel(popup.into_iter().chain([Step::own(Cue::Score(points))]).collect())
    }

    fn popup(&self, at: Point, amount: u32) -> Step {
        let words = Shape::text(
            (self.write)("trail.popup.points", amount),
            Lettering::new(26.0, 96.0, "#fff"),
        );
        Step::popup(
            words,
            Point::new(at.x.clamp(50.0, WIDTH - 50.0), at.y.max(self.top + 55.0)),
            1.0,
            35.0,
            900.0,
        )
    }

    fn cheer(&self, gone: usize) -> Step {
        let words = (self.write)(CHEERS[(gone / BIG_CLEAR).min(CHEERS.len()) - 1], 0);
        Step::popup(
            Shape::text(words, Lettering::new(52.0, 340.0, "#ffd431")),
            self.point(5.5, 10.5),
            0.3,
            0.0,
            900.0,
        )
    }

    /// Each spare throw goes up as one.
    fn fireworks(&self, throws: u32) -> Step {
        let mut steps = vec![Step::Wait(250.0)];
        for index in 0..throws {
            let at = self.point(2.0 + f64::from(index * 3 % 8), 2.5 + f64::from(index * 5 % 7));
            let stars = Step::scatter(7, variation(at), STAR.into(), |direction| {
                Animation::new(600.0, Pose { size: 0.45, ..Pose::at(at) })
                    .moving(direction * 62.0, Ease::Out)
                    .turning(3.0, Ease::Linear)
                    .fading(-1.0, Ease::In)
            });
            steps.extend([
                Step::Wait((SPARE_THROWS_MS / f64::from(throws)).min(160.0)),
                Step::own(Cue::Throws(-1)),
                Step::sound(sounds::TWINKLE, 1.0 + index.min(20) as f32 * 0.04),
                stars,
                self.score(at, Points(SPARE_THROW_POINTS)),
            ]);
        }
        Step::Sequence(steps)
    }
}
