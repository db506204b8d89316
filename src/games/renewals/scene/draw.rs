//! The chart: each bubble is a layer of its own. The grid and the axes are in the page, behind.

use super::super::attention::{DANGER_DAYS, awaits_check_in};
use super::chart::{Bubble, Chart};
use super::marks::Mark;

use crate::render::sprites::Sprite;
use crate::render::surface::{Cast, Lettering, Motion, Pose, Surface};
use arcade_rules::hex::Point;
use arcade_rules::renewals::{Action, Band, Customer, Kind, Mode, Round};

/// The sheet has each face at this radius and at twice it, so that none is shrunk by much.
const SMALL_FACE: f64 = 22.0;
/// A depth that no bubble has.
pub const OVER_BUBBLES: u32 = 1000;
const INK: &str = "#1b2552";
const ALARM: &str = "#e0303a";
const WORK: &str = "#2468e0";

const NAME: Lettering =
    Lettering { height: 11.0, max_width: 68.0, colour: INK, outline: "#f6f9ff" };

pub struct Picture<'a> {
    pub surface: &'a Surface,
    pub cast: &'a Cast<'a>,
    pub chart: &'a Chart,
    pub round: &'a Round,
    pub names: &'a [String],
    pub with_flourishes: bool,
}

impl Picture<'_> {
    pub fn draw(&self, chosen: Option<usize>) {
        let Self { cast, chart, .. } = *self;
        // Advanced's badges ask for an answer, so no neighbour may cover them.
        let has_messages = self.round.mode() == Mode::Advanced;
        for (index, bubble) in chart.bubbles.iter().enumerate() {
            let (customer, radius) =
                (&self.round.customers()[bubble.customer], chart.radius(bubble));
            let (is_active, is_chosen) = (customer.is_active(), chosen == Some(bubble.customer));
            let pose_at = |ms: f64| {
                let bubble = chart.bubble_at(index, ms);
                let grown = bubble.presence * (2.0 - bubble.presence);
                let size = if self.with_flourishes { grown } else { 1.0 };
                Pose { size, opacity: bubble.presence, ..Pose::at(chart.centre(&bubble)) }
            };
            let motion = Motion::new(index as u32 + 1, chart.planned_until_ms(), &pose_at);
            if is_active || bubble.presence > 0.0 {
                cast.show(motion, &|| {
                    self.body(customer.health.band(), radius);
                    if is_active {
                        self.rings(customer, radius, is_chosen);
                        if !has_messages {
                            self.badges(customer, radius);
                        }
                        if !is_chosen && self.has_room_for_name(bubble) {
                            self.name(customer, bubble);
                        }
                    }
                });
            }
            if is_active {
                cast.show(Motion { depth: OVER_BUBBLES, ..motion }, &|| {
                    if has_messages {
                        self.badges(customer, radius);
                    }
                    if is_chosen {
                        self.name(customer, bubble);
                    }
                });
            }
            for effect in chart.effects.iter().filter(|one| one.customer == bubble.customer) {
                effect.draw(self, &|ms| pose_at(ms).at, radius);
            }
        }
    }

    fn foot(&self, bubble: &Bubble) -> Point {
        self.chart.centre(bubble) + Point::new(0.0, self.chart.radius(bubble) + 3.0)
    }

    /// Hangs the name under the bubble, and within the canvas.
    fn name(&self, customer: &Customer, bubble: &Bubble) {
        let (foot, room, half) = (self.foot(bubble), self.surface.size(), NAME.max_width / 2.0);
        let at = Point::new(foot.x.min(room.x - half).max(half), (foot.y + 8.0).min(room.y - 8.0));
        if let Some(name) = self.names.get(customer.firm as usize) {
            let bold = Lettering { height: 13.0, colour: "#000", outline: "#fff", ..NAME };
            let lettering = if self.surface.wants_contrast() { bold } else { NAME };
            self.surface.write(Pose::at(at - self.chart.centre(bubble)), name, lettering);
        }
    }

    /// A name gives way to any bubble that it might be taken for, and to a name that hangs lower.
    fn has_room_for_name(&self, bubble: &Bubble) -> bool {
        let foot = self.foot(bubble);
        let is_other = |other: &&Bubble| other.presence > 0.0 && other.customer != bubble.customer;
        self.chart.bubbles.iter().filter(is_other).all(|other| {
            let centre = self.chart.centre(other);
            let nearest = Point::new(centre.x.min(foot.x + 26.0).max(foot.x - 26.0), foot.y + 8.0);
            let touches_face = nearest.distance(centre) < self.chart.radius(other) + 11.0;
            let gap = self.foot(other) - foot;
            let is_lower = (gap.y, other.customer) > (0.0, bubble.customer);
            !(touches_face || is_lower && gap.x.abs() < 62.0 && gap.y < 12.0)
        })
    }

    fn body(&self, band: Band, radius: f64) {
        let pose = Pose::ORIGIN;
        if !self.surface.has_sprites() {
            let (paint, mouth) =
                [("#f4504f", ":("), ("#ffd431", ":|"), ("#35c968", ":)")][band as usize];
            self.surface.circle(pose, radius, paint, 0.0);
            return self.surface.label(pose, mouth, radius, radius, "#fff");
        }
        let (sprite, drawn_radius) = if radius > SMALL_FACE {
            (Sprite::square(96, band as u16, 0), 2.0 * SMALL_FACE)
        } else {
            (Sprite::square(48, band as u16, 2), SMALL_FACE)
        };
        self.surface.sprite(sprite, Pose { size: radius / drawn_radius, ..pose });
    }

    fn rings(&self, customer: &Customer, radius: f64, is_chosen: bool) {
        let is_in_danger =
            self.round.needs_check_in(customer) && customer.days_since_contact >= DANGER_DAYS;
        if is_in_danger || awaits_check_in(self.round, customer) {
            let width = if is_in_danger { 5.0 } else { 2.5 };
            let width = if self.surface.wants_contrast() { width + 1.5 } else { width };
            self.surface.circle(Pose::ORIGIN, radius + 4.0, ALARM, width);
        }
        if let Some((action, days_left)) = self.job(customer) {
            let days = self.round.settings().terms(action).days;
            self.gauge(Point::default(), radius + 4.0, days + 1 - days_left, days + 1, WORK);
        }
        if is_chosen {
            self.surface.circle(Pose::ORIGIN, radius + 10.0, INK, 3.0);
        }
    }

    /// Each corner has its own meaning: need, message, money, and what is being done.
    fn badges(&self, customer: &Customer, radius: f64) {
        let reach = radius * 0.72 + 5.0;
        let corner = |x: f64, y: f64| Point::new(x, y) * reach;
        let put = |mark: Option<Mark>, at: Point| {
            if let Some(mark) = mark {
                self.surface.sprite(mark.sprite(), Pose::at(at));
            }
        };
        let restless = (customer.kind == Kind::Restless).then_some(Mark::RESTLESS);
        put(Mark::of_need(customer).or(restless), corner(1.0, -1.0));
        if let Some(message) = customer.message {
            let patience = self.round.settings().patience_days;
            put(Some(Mark::of_topic(message.topic)), corner(-1.0, -1.0));
            self.gauge(corner(-1.0, -1.0), 12.0, message.days_left, patience, ALARM);
        }
        put((customer.margin() < 0).then_some(Mark::LOSS), corner(-1.25, 0.45));
        let check_in = awaits_check_in(self.round, customer).then_some(Mark::CHECK_IN);
        let job = self.job(customer).map(|(action, _)| Mark::of_action(action));
        put(job.or(check_in), corner(1.25, 0.45));
    }

    /// What is under way for `customer`, and its days left.
    fn job(&self, customer: &Customer) -> Option<(Action, u32)> {
        customer.work.map(|work| (work.action, work.days_left)).or_else(|| {
            let item = self.round.backlog()[customer.known_item()?];
            Some((item.action, item.days_left?))
        })
    }

    /// A ring that is filled clockwise from the top.
    fn gauge(&self, centre: Point, radius: f64, part: u32, whole: u32, colour: &'static str) {
        self.surface.circle(Pose::at(centre), radius, "#c9d4ee", 3.5);
        self.surface.arc(Pose::at(centre), radius, colour, 3.5, f64::from(part) / f64::from(whole));
    }
}
