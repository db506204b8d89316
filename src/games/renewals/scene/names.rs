//! Gives each bubble's name a place where it cannot be taken for another's.

use super::super::narration::firm;
use super::chart::{Bubble, Chart};
use super::draw::INK;
use super::props::Props;
use crate::render::{Frame, Lettering, Pose, Shape};
use arcade_rules::hex::Point;
use arcade_rules::renewals::{FIRMS, Mode, Round};

const END_LETTERS: usize = 4;
const MOST_LETTERS: usize = 14;
const MAX_WIDTH: f64 = 84.0;
/// Of a letter, to its height.
const LETTER_WIDTH: f64 = 0.64;
const HALF_HEIGHT: f64 = 6.5;
/// From a name to any bubble but its own.
const CLEARANCE: f64 = 7.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Side {
    #[default]
    Below,
    Above,
    Right,
    Left,
    /// Across its own bubble's foot, or its head, where there is no room beside it.
    Foot,
    Head,
}

pub struct Names {
    /// Each firm's, with half of its width.
    shapes: Vec<(Shape, f64)>,
    /// Each firm's name keeps its side for as long as that is free, so that none flickers.
    sides: [Side; FIRMS as usize],
}

impl Names {
    pub fn new(props: &Props, round: &Round) -> Self {
        Self::of(
            (0..FIRMS).map(|number| firm(&props.text, round, number)).collect(),
            props.wants_contrast,
        )
    }

    fn of(names: Vec<String>, wants_contrast: bool) -> Self {
        let (height, colour, outline) =
            if wants_contrast { (13.0, "#000", "#fff") } else { (11.0, INK, "#f6f9ff") };
        let shape = |mut name: String| {
            if name.chars().count() > MOST_LETTERS {
                // Long names often differ only at the end.
                let end = name.chars().skip(name.chars().count() - END_LETTERS);
                name = name
                    .chars()
                    .take(MOST_LETTERS - END_LETTERS - 1)
                    .chain(['…'])
                    .chain(end)
                    .collect();
            }
            let width = (name.chars().count() as f64 * height * LETTER_WIDTH).min(MAX_WIDTH);
            (
                Shape::text(name, Lettering { height, max_width: MAX_WIDTH, colour, outline }),
                width / 2.0,
            )
        };
        Self { shapes: names.into_iter().map(shape).collect(), sides: Default::default() }
    }

    pub fn draw(&mut self, frame: &mut Frame, chart: &Chart, round: &Round) {
        for (firm, pose) in self.place(chart, round) {
            frame.draw(self.shapes[firm].0.clone(), pose);
        }
    }

    /// The firms that have room for a name, and where. The largest choose first.
    fn place(&mut self, chart: &Chart, round: &Round) -> Vec<(usize, Pose)> {
        use Side::*;
        let mut placed: Vec<(usize, Pose)> = Vec::new();
        for bubble in
            chart.bubbles.iter().filter(|bubble| round.customers()[bubble.customer].is_active())
        {
            let firm = round.customers()[bubble.customer].firm as usize;
            let (half, last) = (
                self.shapes[firm].1,
                Some(self.sides[firm]).filter(|side| !matches!(side, Foot | Head)),
            );
            let free_place = |side| {
                let at = position(chart, round, bubble, side, half)?;
                let meets = |&(other, pose): &(usize, Pose)| {
                    (pose.at.x - at.x).abs() < half + self.shapes[other].1 + 2.0
                        && (pose.at.y - at.y).abs() < 2.0 * HALF_HEIGHT
                };
                let is_clear =
                    matches!(side, Foot | Head) || is_clear_of_others(chart, bubble, at, half);
                (is_clear && !placed.iter().any(meets)).then_some((side, at))
            };
            if let Some((side, at)) =
                last.into_iter().chain([Below, Above, Right, Left, Foot, Head]).find_map(free_place)
            {
                self.sides[firm] = side;
                placed.push((firm, Pose { opacity: bubble.presence, ..Pose::at(at) }));
            }
        }
        placed
    }
}

/// `None` if it would be off the canvas, or among the figures of an axis.
fn position(chart: &Chart, round: &Round, bubble: &Bubble, side: Side, half: f64) -> Option<Point> {
    let (centre, radius) = (chart.centre(bubble), chart.radius(bubble));
    let reach =
        if round.mode() == Mode::Advanced { chart.with_badges(radius) - 2.0 } else { radius + 3.0 };
    let within = centre.x.min(chart.size.x - half - 2.0).max(half + 2.0);
    let at = match side {
        Side::Below => Point::new(within, centre.y + radius.max(reach - 6.0) + HALF_HEIGHT + 3.0),
        Side::Above => Point::new(within, centre.y - reach - HALF_HEIGHT + 2.0),
        Side::Right => centre + Point::new(reach + half + 2.0, 0.0),
        Side::Left => centre - Point::new(reach + half + 2.0, 0.0),
        Side::Foot => Point::new(within, centre.y + radius),
        Side::Head => Point::new(within, centre.y - radius + 2.0),
    };
    let left_margin = if side == Side::Left { 40.0 } else { 0.0 };
    let is_inside = at.x - half >= left_margin
        && at.x + half <= chart.size.x
        && at.y >= HALF_HEIGHT
        && at.y + HALF_HEIGHT <= chart.size.y;
    is_inside.then_some(at)
}

fn is_clear_of_others(chart: &Chart, own: &Bubble, at: Point, half: f64) -> bool {
    chart.bubbles.iter().filter(|other| other.presence > 0.0 && other.customer != own.customer).all(
        |other| {
            let centre = chart.centre(other);
            let nearest = Point::new(
                centre.x.min(at.x + half).max(at.x - half),
                centre.y.min(at.y + HALF_HEIGHT).max(at.y - HALF_HEIGHT),
            );
            nearest.distance(centre) >= chart.radius(other) + CLEARANCE
        },
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use arcade_bots::renewals::Bot;
    use arcade_rules::renewals::Settings;
    use arcade_rules::share::Shared;

    /// The chart of a screen of 320 by 568, through bots' rounds.
    #[test]
    fn on_a_small_phone_nearly_every_bubble_is_named_and_no_badge_covers_a_face() {
        for mode in [Mode::Classic, Mode::Advanced] {
            let (mut seen, mut named, mut covered) = (0, 0, 0);
            for seed in 0..5 {
                let mut whole = Round::deal(mode, Settings::default(), seed);
                Bot::prioritising(mode).play(&mut whole);
                for count in (0..720).step_by(24) {
                    let (round, mut chart) =
                        (whole.history().replay_to(count).unwrap(), Chart::default());
                    chart.resize(Point::new(304.0, 390.0));
                    chart.reset(&round);
                    seen += chart.bubbles.len();
                    named += Names::of(vec!["Quillbry".into(); FIRMS as usize], false)
                        .place(&chart, &round)
                        .len();
                    let is_covered = |one: &&Bubble| {
                        let mut others =
                            chart.bubbles.iter().filter(|other| other.customer != one.customer);
                        others.any(|other| {
                            chart.centre(other).distance(chart.centre(one))
                                < chart.with_badges(chart.radius(other)) + 0.6 * chart.radius(one)
                        })
                    };
                    covered += chart.bubbles.iter().filter(is_covered).count();
                }
            }
            println!("{mode:?}: {named} named and {covered} covered, of {seen}");
            assert!(named * 100 >= seen * 95, "{mode:?}: {named} of {seen}");
            assert!(mode == Mode::Classic || covered * 100 <= seen, "{covered} of {seen}");
        }
    }
}
