//! The bubbles. The grid and the axes are in the page, behind the canvas.

use super::super::attention::{DANGER_DAYS, awaits_check_in};
use super::chart::{Bubble, Chart};
use super::marks::Mark;
use crate::render::{Frame, Lettering, Pose, Shape, Sprite};
use arcade_rules::hex::Point;
use arcade_rules::renewals::{Action, Band, Customer, Kind, Mode, Round};

pub const SHEET: Point = Point::new(288.0, 192.0);
/// The sheet has each face at this radius and at twice it, so that none is shrunk by much.
const SMALL_FACE: f64 = 22.0;
const NAME_WIDTH: f64 = 68.0;
const INK: &str = "#1b2552";
const ALARM: &str = "#e0303a";
const WORK: &str = "#2468e0";

pub fn name(firm: String, wants_contrast: bool) -> Shape {
    let (height, colour, outline) =
        if wants_contrast { (13.0, "#000", "#fff") } else { (11.0, INK, "#f6f9ff") };
    Shape::text(firm, Lettering { height, max_width: NAME_WIDTH, colour, outline })
}

/// The sprite of a face, and its radius there.
fn face(band: Band, is_large: bool) -> (Sprite, f64) {
    match is_large {
        true => (Sprite::square(96, band as u16, 0), 2.0 * SMALL_FACE),
        false => (Sprite::square(48, band as u16, 2), SMALL_FACE),
    }
}

pub fn draw_plain_sheet(frame: &mut Frame) {
    let looks = [
        (Band::Red, "#f4504f", ":("),
        (Band::Yellow, "#ffd431", ":|"),
        (Band::Green, "#35c968", ":)"),
    ];
    for (band, paint, mouth) in looks {
        for (sprite, radius) in [face(band, false), face(band, true)] {
            frame.draw(Shape::disc(radius, paint), sprite.place());
            frame.draw(Shape::text(mouth, Lettering::new(radius, radius, "#fff")), sprite.place());
        }
    }
}

/// `names` has each firm's.
pub fn draw(
    frame: &mut Frame,
    chart: &Chart,
    round: &Round,
    names: &[Shape],
    chosen: Option<usize>,
) {
    // Advanced's badges ask for an answer, so no neighbour may cover them, nor the name of the chosen one.
    let has_messages = round.mode() == Mode::Advanced;
    for is_over in [false, true] {
        for bubble in &chart.bubbles {
            let (customer, is_chosen) =
                (&round.customers()[bubble.customer], chosen == Some(bubble.customer));
            let size = if frame.is_calm { 1.0 } else { bubble.presence * (2.0 - bubble.presence) };
            let pose = Pose { size, opacity: bubble.presence, ..Pose::at(chart.centre(bubble)) };
            let mut picture =
                Picture { frame, round, customer, pose, radius: chart.radius(bubble) };
            if !is_over {
                picture.body();
            }
            if !customer.is_active() {
                continue;
            }
            if !is_over {
                picture.rings(is_chosen);
            }
            if is_over == has_messages {
                picture.badges();
            }
            if is_over == is_chosen && (is_chosen || has_room_for_name(chart, bubble)) {
                names.get(customer.firm as usize).inspect(|name| picture.name(name));
            }
        }
    }
}

/// A name gives way to any bubble that it might be taken for, and to a name that hangs lower.
fn has_room_for_name(chart: &Chart, bubble: &Bubble) -> bool {
    let foot_of = |bubble| chart.centre(bubble) + Point::new(0.0, chart.radius(bubble) + 3.0);
    let foot = foot_of(bubble);
    let is_other = |other: &&Bubble| other.presence > 0.0 && other.customer != bubble.customer;
    chart.bubbles.iter().filter(is_other).all(|other| {
        let centre = chart.centre(other);
        let nearest = Point::new(centre.x.min(foot.x + 26.0).max(foot.x - 26.0), foot.y + 8.0);
        let touches_face = nearest.distance(centre) < chart.radius(other) + 11.0;
        let gap = foot_of(other) - foot;
        let is_lower = (gap.y, other.customer) > (0.0, bubble.customer);
        !(touches_face || is_lower && gap.x.abs() < 62.0 && gap.y < 12.0)
    })
}

/// One customer's bubble, whose shapes grow and fade together.
struct Picture<'a> {
    frame: &'a mut Frame,
    round: &'a Round,
    customer: &'a Customer,
    pose: Pose,
    radius: f64,
}

impl Picture<'_> {
    /// `at` is from the bubble's centre.
    fn put(&mut self, shape: impl Into<Shape>, at: Point) {
        self.frame.draw(shape, self.pose.offset(Pose::at(at * self.pose.size)));
    }

    fn body(&mut self) {
        let (sprite, drawn_radius) = face(self.customer.health.band(), self.radius > SMALL_FACE);
        self.frame.draw(
            sprite,
            self.pose.offset(Pose { size: self.radius / drawn_radius, ..Pose::ORIGIN }),
        );
    }

    /// Under the bubble, and within the canvas.
    fn name(&mut self, name: &Shape) {
        let (centre, room, half) = (self.pose.at, self.frame.size, NAME_WIDTH / 2.0);
        let at = Point::new(
            centre.x.min(room.x - half).max(half),
            (centre.y + self.radius + 11.0).min(room.y - 8.0),
        );
        self.put(name.clone(), at - centre);
    }

    fn rings(&mut self, is_chosen: bool) {
        let (round, customer, radius, centre) =
            (self.round, self.customer, self.radius, Point::default());
        let is_in_danger =
            round.needs_check_in(customer) && customer.days_since_contact >= DANGER_DAYS;
        if is_in_danger || awaits_check_in(round, customer) {
            let width = if is_in_danger { 5.0 } else { 2.5 }
                + if self.frame.wants_contrast { 1.5 } else { 0.0 };
            self.put(Shape::ring(radius + 4.0, width, ALARM), centre);
        }
        if let Some((action, days_left)) = self.job() {
            let days = round.settings().terms(action).days;
            self.gauge(centre, radius + 4.0, days + 1 - days_left, days + 1, WORK);
        }
        if is_chosen {
            self.put(Shape::ring(radius + 10.0, 3.0, INK), centre);
        }
    }

    /// Each corner has its own meaning: need, message, money, and what is being done.
    fn badges(&mut self) {
        let (round, customer, reach) = (self.round, self.customer, self.radius * 0.72 + 5.0);
        let restless = (customer.kind == Kind::Restless).then_some(Mark::RESTLESS);
        let check_in = awaits_check_in(round, customer).then_some(Mark::CHECK_IN);
        let corners = [
            (Mark::of_need(customer).or(restless), 1.0, -1.0),
            (customer.message.map(|message| Mark::of_topic(message.topic)), -1.0, -1.0),
            ((customer.margin() < 0).then_some(Mark::LOSS), -1.25, 0.45),
            (self.job().map(|(action, _)| Mark::of_action(action)).or(check_in), 1.25, 0.45),
        ];
        for (mark, x, y) in corners {
            mark.inspect(|mark| self.put(mark.sprite(), Point::new(x, y) * reach));
        }
        if let Some(message) = customer.message {
            self.gauge(
                Point::new(-reach, -reach),
                12.0,
                message.days_left,
                round.settings().patience_days,
                ALARM,
            );
        }
    }

    /// What is under way for the customer, and its days left.
    fn job(&self) -> Option<(Action, u32)> {
        self.customer.work.map(|work| (work.action, work.days_left)).or_else(|| {
            let item = self.round.backlog()[self.customer.known_item()?];
            Some((item.action, item.days_left?))
        })
    }

    /// A ring that is filled clockwise from the top.
    fn gauge(&mut self, at: Point, radius: f64, filled: u32, whole: u32, colour: &'static str) {
        self.put(Shape::ring(radius, 3.5, "#c9d4ee"), at);
        self.put(
            Shape::Arc { radius, colour, width: 3.5, share: f64::from(filled) / f64::from(whole) },
            at,
        );
    }
}
