//! The bubbles. The grid and the axes are in the page, behind the canvas.

use super::super::attention::{DANGER_DAYS, awaits_check_in};
use super::chart::{BADGE_RADIUS, Chart, LEAST_BADGED_RADIUS};
use super::marks::Mark;
use crate::render::{Frame, Lettering, Pose, Shape, Sprite};
use arcade_rules::hex::Point;
use arcade_rules::renewals::{Action, Band, Customer, Kind, Mode, Round};

pub const SHEET: Point = Point::new(288.0, 192.0);
/// The sheet has each face at this radius and at twice it, so that none is shrunk by much.
const SMALL_FACE: f64 = 22.0;
pub const INK: &str = "#1b2552";
const ALARM: &str = "#e0303a";
const WORK: &str = "#2468e0";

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

pub fn draw(frame: &mut Frame, chart: &Chart, round: &Round, chosen: Option<usize>) {
    // Advanced's badges ask for an answer, so no neighbour may cover them.
    let has_messages = round.mode() == Mode::Advanced;
    for is_over in [false, true] {
        for bubble in &chart.bubbles {
            let customer = &round.customers()[bubble.customer];
            let size = if frame.is_calm { 1.0 } else { bubble.presence * (2.0 - bubble.presence) };
            let pose = Pose { size, opacity: bubble.presence, ..Pose::at(chart.centre(bubble)) };
            let mut picture =
                Picture { frame, round, customer, pose, radius: chart.radius(bubble) };
            if !is_over {
                picture.body();
            }
            if !is_over && customer.is_active() {
                picture.rings(chosen == Some(bubble.customer));
            }
            if is_over == has_messages && customer.is_active() {
                picture.badges(chart.badge_size());
            }
        }
    }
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
    fn badges(&mut self, size: f64) {
        let (round, customer, reach) =
            (self.round, self.customer, self.radius.max(LEAST_BADGED_RADIUS * size) * 0.72);
        let restless = (customer.kind == Kind::Restless).then_some(Mark::RESTLESS);
        let check_in = awaits_check_in(round, customer).then_some(Mark::CHECK_IN);
        let corners = [
            (Mark::of_need(customer).or(restless), 1.0, -1.0),
            (customer.message.map(|message| Mark::of_topic(message.topic)), -1.0, -1.0),
            ((customer.margin() < 0).then_some(Mark::LOSS), -1.33, 0.42),
            (self.job().map(|(action, _)| Mark::of_action(action)).or(check_in), 1.33, 0.42),
        ];
        for (mark, x, y) in corners {
            let pose = Pose { size, ..Pose::at(Point::new(x, y) * reach * self.pose.size) };
            mark.inspect(|mark| self.frame.draw(mark.sprite(), self.pose.offset(pose)));
        }
        if let Some(message) = customer.message {
            self.gauge(
                Point::new(-reach, -reach),
                BADGE_RADIUS * size,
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
