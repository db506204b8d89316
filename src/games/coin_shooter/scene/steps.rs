//! How each of a command's events is shown.

use super::caption::Caption;
use super::cue::{Actor, Cue};
use super::layout::{HEIGHT, IN_CHUTE, PIVOT, SMALL_BALL};
use super::{sheet, sounds};
use crate::render::board::steps::{GLOW_MS, fall};
use crate::render::board::{self, Depth, UNIT, WIDTH, centre};
use crate::render::{Animation, Ease, Lettering, Pose, Shape};
use arcade_rules::coin_shooter::{
    Bag, Ball, Board, Cause, Event, LevelSettings, Link, Outcome, Round, Special,
};
use arcade_rules::hex::{Angle, Cell, Point, Trajectory};
use arcade_rules::{Dice, Points};
use std::f64::consts::TAU;

type Step = board::Step<Bag>;

pub const MOST_FALLING: usize = 10;
pub const RECOLOUR_MS: f64 = 400.0;
const DIAMETERS_PER_MS: f64 = 0.022;
const ROLL_MS: f64 = 300.0;
const JOLT_MS: f64 = 100.0;
const HANG_MS: f64 = 100.0;
const LINK_GAP_MS: f64 = GLOW_MS + JOLT_MS;
const SHUFFLE_MS: f64 = 800.0;
/// Time to see the last bags fall before the result covers them.
const ENDING_MS: f64 = 1000.0;
const GRAVITY: f64 = 0.0034;
const BIG_CLEAR: usize = 12;
/// Under a new board, so that no bag is hidden from the next aim.
const POPUP_Y: f64 = 370.0;

/// Ends when the cannon is ready again. `round` is where the events have led.
pub fn of_command(round: &Round, events: &[Event], write: &dyn Fn(Caption) -> String) -> Step {
    let links: Vec<&Link> = events
        .iter()
        .filter_map(|event| if let Event::KnockedDown(link) = event { Some(link) } else { None })
        .collect();
    let mut dice = Dice::new(round.shots_fired(), 0);
    // What is left to wait, after the latest step has begun, before the cannon may be used.
    let (mut steps, mut left_ms, mut index) = (Vec::new(), 0.0_f64, 0);
    for event in events {
        match *event {
            Event::Fired { ball, angle, ref trajectory } => {
                steps.push(shot(ball, angle, trajectory));
                left_ms = (ROLL_MS - trajectory.length() / DIAMETERS_PER_MS).max(0.0);
            }
            Event::KnockedDown(_) => {
                steps.push(Step::Wait(if index > 0 { LINK_GAP_MS } else { 0.0 }));
                steps.push(knock_down(&links, index, round.settings(), &mut dice));
                (index, left_ms) = (index + 1, left_ms.max(LINK_GAP_MS));
                if index == links.len() {
                    steps.push(total(&links, events, write));
                }
            }
            Event::BonusShots(shots) => steps.push(Step::own(Cue::Shots(shots as i32))),
            Event::AccuracyBonus { points, .. } => steps.push(Step::own(Cue::Score(points))),
            Event::Recoloured(ball) => {
                steps.extend([Step::Wait(left_ms), recolour(ball)]);
                left_ms = RECOLOUR_MS;
            }
            Event::Dealt(ball) => {
                let growing = Animation::new(ROLL_MS / 2.0, Pose { size: 0.3, ..Pose::ORIGIN })
                    .growing(0.7, Ease::Linear);
                steps.extend([
                    Step::own(Cue::Deal(ball)),
                    Step::animate(Actor::Next, growing).fork(),
                ]);
            }
            Event::Shuffled { ref board, cost } => {
                steps.extend([Step::own(Cue::Shots(-(cost as i32))), shuffle(board)]);
                left_ms = SHUFFLE_MS;
            }
            Event::Ended(outcome) => {
                steps.extend([Step::Wait(left_ms), ending(outcome)]);
                left_ms = ENDING_MS;
            }
        }
    }
    steps.extend([Step::Wait(left_ms), Step::own(Cue::Ready)]);
    Step::Sequence(steps)
}

/// Ends as the ball lands. Meanwhile the next one rolls down the chute.
fn shot(ball: Ball, angle: Angle, path: &Trajectory) -> Step {
    let (heading, landing) = (angle.direction(), path.landing());
    let recoil = Animation::new(180.0, Pose::ORIGIN).moving(heading * -7.0, Ease::Pulse(1));
    let smoke = Animation::new(320.0, Pose { size: 0.5, ..Pose::at(PIVOT + heading * 74.0) })
        .moving(heading * 19.0, Ease::Out)
        .turning(1.0, Ease::Linear)
        .growing(0.6, Ease::Pulse(1))
        .fading_out(0.5);
    let roll = Animation::new(
        ROLL_MS,
        Pose { turn: -TAU, size: SMALL_BALL, ..Pose::at(IN_CHUTE - PIVOT) },
    )
    .moving(PIVOT - IN_CHUTE, Ease::InOut)
    .turning(TAU, Ease::InOut)
    .growing(1.0 - SMALL_BALL, Ease::InOut);
    let mut steps = vec![
        Step::own(Cue::Fire(angle)),
        Step::own(Cue::Shots(-1)),
        Step::sound(sounds::FIRE, 1.0),
        Step::animate(Actor::Barrel, recoil).fork(),
        Step::animate(Actor::Loaded, roll).fork(),
        Step::picture(Depth::Particles, vec![sheet::SMOKE.into()], smoke).after(50.0).fork(),
        Step::flight(vec![sheet::of_ball(ball).into()], path, DIAMETERS_PER_MS, None),
        Step::sound(sounds::LAND, 1.0),
    ];
    if let Ball::Plain(colour) = ball {
        steps.extend([
            Step::Cue(board::Cue::Put(landing, Bag::plain(colour))),
            Step::nudge(landing),
        ]);
    }
    Step::Sequence(steps)
}

/// An area ball's rays turn for a while; after that the canvas may rest.
pub fn twinkle() -> Step {
    Step::animate(
        Actor::Rays,
        Animation::new(2400.0, Pose { turn: -4.8, ..Pose::ORIGIN }).turning(4.8, Ease::Linear),
    )
}

/// One link of a chain. At most [`MOST_FALLING`] of the whole chain's bags fall, and the rest fade.
fn knock_down(links: &[&Link], index: usize, settings: &LevelSettings, dice: &mut Dice) -> Step {
    let (link, bags) = (links[index], count_bags(links));
    let share = |links| (count_bags(links) * bags.min(MOST_FALLING)).div_ceil(bags.max(1));
    let (falls, count) = (share(&links[..=index]) - share(&links[..index]), link.bags.len());
    let mut steps = vec![Step::own(Cue::Score(link.points)), Step::own(Cue::LimitFalling)];
    for (place, &(cell, bag)) in link.bags.iter().enumerate() {
        // Those that fall are spread evenly through the link.
        steps.push(if (place + 1) * falls / count > place * falls / count {
            drop_bag(cell, bag, dice.fraction() * 2.0 - 1.0)
        } else {
            let fading =
                Animation::new(LINK_GAP_MS + HANG_MS, Pose::at(centre(cell))).fading_out(0.67);
            Step::remove(cell, bag, Depth::Pieces, fading)
        });
    }
    let pitch = 1.0 + 0.12 * index.min(8) as f32;
    let blast = |cell, radius: u32| {
        let radius = (f64::from(radius) + 0.5) * UNIT;
        let shapes = vec![Shape::disc(radius, "#ffb34766"), Shape::ring(radius, 8.0, "#fff3c4")];
        (cell, Step::blast(centre(cell), shapes))
    };
    let (cell, light) = match link.cause {
        Cause::Special(Special::Row, cell) => (cell, Step::beam(centre(cell).y, "#5fe0ff80")),
        Cause::Special(Special::Bomb, cell) => blast(cell, settings.bomb_radius),
        Cause::AreaBall(cell) => blast(cell, settings.area_ball_radius),
        Cause::Match | Cause::CutOff => {
            steps.push(Step::sound(sounds::MATCH, pitch));
            return Step::Parallel(steps);
        }
    };
    steps.extend([
        light,
        Step::shake(8.0),
        sparkle(centre(cell)),
        Step::sound(sounds::BLAST, pitch),
    ]);
    Step::Parallel(steps)
}

fn count_bags(links: &[&Link]) -> usize {
    links.iter().map(|link| link.bags.len()).sum()
}

/// The bag glows, jolts, hangs and falls, and a coin leaps up where it lands. `lean` is from -1 to 1.
fn drop_bag(cell: Cell, bag: Bag, lean: f64) -> Step {
    let (at, delay_ms) = (centre(cell), LINK_GAP_MS + HANG_MS);
    let jolted = |animation: Animation| {
        animation.moving(Point::new(0.0, -3.0), Ease::Linear).during(GLOW_MS, LINK_GAP_MS)
    };
    let falling = fall(at, delay_ms, Point::new(lean * 0.07, 0.0), GRAVITY, HEIGHT + 30.0);
    let end_ms = falling.length_ms;
    let falling = jolted(falling)
        .turning(0.16 * lean, Ease::Linear)
        .during(GLOW_MS, LINK_GAP_MS)
        .turning(0.002 * lean * (end_ms - delay_ms), Ease::Linear)
        .during(delay_ms, end_ms);
    let glowing = Animation::new(LINK_GAP_MS, Pose { opacity: 0.0, ..Pose::at(at) })
        .fading(1.0, Ease::Pulse(1));
    let floor = Point::new(at.x + lean * 50.0, HEIGHT + 18.0);
    let leap = fall(
        floor,
        0.0,
        Point::new(lean * 0.04, -0.68 + lean.abs() * 0.06),
        GRAVITY / 1.5,
        floor.y + 40.0,
    );
    let leap = leap.turning(0.25 * lean, Ease::Linear).growing(0.25, Ease::Linear).fading_out(0.2);
    Step::Parallel(vec![
        Step::remove(cell, bag, Depth::Falling, falling),
        Step::picture(Depth::Light, vec![sheet::GLOW.into()], jolted(glowing)),
        Step::picture(Depth::Particles, vec![sheet::COIN.into()], leap).after(end_ms - 40.0).fork(),
    ])
}

/// The shot's popups, one under another.
fn total(links: &[&Link], events: &[Event], write: &dyn Fn(Caption) -> String) -> Step {
    let popup = |caption, at: Point, height, colour| {
        let room = 2.0 * at.x.min(WIDTH - at.x) - 24.0;
        Step::popup(
            Shape::text(write(caption), Lettering::new(height, room, colour)),
            at,
            0.6,
            22.0,
            1300.0,
        )
    };
    let (bags, mut lines, mut steps) = (count_bags(links), Vec::new(), Vec::new());
    if let Some(last) = links.last().filter(|_| bags > 0) {
        let points = links.iter().fold(Points(0), |sum, link| sum + link.points);
        let percent = last.multiplier_percent;
        let multiplier =
            if links.len() > 1 { Caption::Chain { percent } } else { Caption::Combo { percent } };
        lines.push((Caption::Total { bags: bags as u32, points }, 28.0, "#fff"));
        lines.extend((percent > 100).then_some((multiplier, 22.0, "#ffd431")));
    }
    for event in events {
        match *event {
            Event::AccuracyBonus { streak, points } => {
                lines.push((Caption::Streak { shots: streak, points }, 19.0, "#9fe3ff"));
            }
            Event::BonusShots(shots) => steps.push(popup(
                Caption::BonusShots(shots),
                Point::new(WIDTH - 84.0, 512.0),
                22.0,
                "#8dffb0",
            )),
            _ => {}
        }
    }
    let mut y = POPUP_Y;
    for (caption, height, colour) in lines {
        steps.push(popup(caption, Point::new(PIVOT.x, y), height, colour));
        y += height + 5.0;
    }
    steps.extend((bags >= BIG_CLEAR).then(|| Step::shake(6.0)));
    Step::own(Cue::Popups(Box::new(Step::Parallel(steps))))
}

/// Shrinks away, changes by `cue`, and grows back.
fn swap(actor: impl Fn() -> board::Actor<Bag>, length_ms: f64, cue: Step) -> Step {
    let half = |size, by| {
        Animation::new(length_ms / 2.0, Pose { size, ..Pose::ORIGIN }).growing(by, Ease::Linear)
    };
    Step::Sequence(vec![
        Step::Animate(actor(), half(1.0, -1.0)),
        cue,
        Step::Animate(actor(), half(0.0, 1.0)),
    ])
}

/// With time left to see the new colour.
fn recolour(ball: Ball) -> Step {
    let change = swap(
        || board::Actor::Own(Actor::Loaded),
        RECOLOUR_MS * 0.6,
        Step::own(Cue::Load(Some(ball))),
    );
    Step::Parallel(vec![change.fork(), sparkle(PIVOT), Step::sound(sounds::SWIRL, 1.5)])
}

/// Sweeps across the board.
fn shuffle(board: &Board) -> Step {
    let changes = board.pieces().map(|(cell, bag)| {
        let put = Step::Cue(board::Cue::Put(cell, bag));
        swap(|| board::Actor::Cell(cell), 520.0, put).after(cell.centre().x * 22.0)
    });
    Step::Parallel(changes.chain([Step::sound(sounds::SWIRL, 1.0)]).collect()).fork()
}

fn ending(outcome: Outcome) -> Step {
    let tune = if outcome == Outcome::Cleared { sounds::WIN } else { sounds::LOSE };
    let mut steps = vec![Step::own(Cue::Load(None)), Step::sound(tune, 1.0)];
    match outcome {
        Outcome::Cleared => {
            steps.extend([Point::new(110.0, 150.0), Point::new(330.0, 110.0)].map(sparkle));
        }
        Outcome::ReachedLine => steps.push(Step::shake(7.0)),
        Outcome::OutOfShots | Outcome::Quit => {}
    }
    Step::Parallel(steps)
}

fn sparkle(at: Point) -> Step {
    Step::scatter(7, at.x + at.y, sheet::SPARKLE.into(), |direction| {
        // Some go further, and are larger.
        let reach = 1.0 + 0.8 * direction.x * direction.y;
        Animation::new(520.0, Pose { size: 0.2, ..Pose::at(at + direction * 12.0) })
            .moving(direction * (48.0 * reach), Ease::Out)
            .growing(0.8 * reach, Ease::Out)
            .turning(0.5, Ease::Linear)
            .fading_out(0.5)
    })
}
