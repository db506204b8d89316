//! The ripple and the few words that mark an event on its bubble.

use super::super::wording::{gain, tenths};
use crate::platform::surface::{Pose, Surface};
use crate::platform::text::{count, text};
use arcade_rules::hex::Point;
use arcade_rules::renewals::Event;

const RIPPLE_MS: f64 = 400.0;
const CAPTION_MS: f64 = 1100.0;
const CAPTION_WIDTH: f64 = 110.0;
const LINE_HEIGHT: f64 = 22.0;
const GOOD: &str = "#6bf0a0";
const BAD: &str = "#ff9a9a";
const NEUTRAL: &str = "#8fd6ff";

pub struct Effect {
    pub customer: usize,
    caption: String,
    colour: &'static str,
    age_ms: f64,
    /// How many lines the caption is lowered, to clear its neighbours.
    pub line: u32,
}

impl Effect {
    pub fn of(event: Event) -> Option<Self> {
        let (customer, caption, colour) = match event {
            Event::Contacted { customer }
            | Event::Started { customer, .. }
            | Event::Troubled { customer }
            | Event::Revealed { customer, .. }
            | Event::Wrote { customer, .. } => (customer, String::new(), NEUTRAL),
            Event::Boosted { customer, gain: amount }
            | Event::Served { customer, gain: amount, .. } => (customer, gain(amount), GOOD),
            Event::Renewed { customer, growth: 0 } => {
                (customer, text("renewals.popup.renewed"), GOOD)
            }
            Event::Renewed { customer, growth } => {
                (customer, count("renewals.popup.grew", growth), GOOD)
            }
            Event::Referred { customer, .. } => (customer, text("renewals.popup.new"), GOOD),
            Event::Left { customer, .. } => (customer, text("renewals.popup.gone"), BAD),
            Event::Soured { customer, loss, .. } => (customer, ["−", &tenths(loss)].concat(), BAD),
            _ => return None,
        };
        Some(Self { customer, caption, colour, age_ms: 0.0, line: 0 })
    }

    pub fn not_ready(customer: usize) -> Self {
        Self {
            customer,
            caption: text("renewals.popup.wait"),
            colour: NEUTRAL,
            age_ms: 0.0,
            line: 0,
        }
    }

    /// Whether the two captions would collide, on bubbles that are `gap` apart.
    pub fn crowds(&self, other: &Self, gap: Point) -> bool {
        let lines = f64::from(other.line) - f64::from(self.line);
        !(self.caption.is_empty() || other.caption.is_empty())
            && gap.x.abs() < CAPTION_WIDTH
            && (gap.y + lines * LINE_HEIGHT).abs() < LINE_HEIGHT
    }

    /// Says whether it goes on.
    pub fn advance(&mut self, elapsed_ms: f64) -> bool {
        self.age_ms += elapsed_ms;
        self.age_ms < if self.caption.is_empty() { RIPPLE_MS } else { CAPTION_MS }
    }

    pub fn draw(&self, surface: &Surface, centre: Point, radius: f64, with_flourishes: bool) {
        let spread = self.age_ms / RIPPLE_MS;
        if with_flourishes && spread < 1.0 {
            let pose = Pose { opacity: 1.0 - spread, ..Pose::at(centre) };
            surface.circle(pose, radius + 3.0 + 18.0 * spread, self.colour, 3.0);
        }
        if !self.caption.is_empty() {
            let age = self.age_ms / CAPTION_MS;
            let rise = if with_flourishes { 16.0 * age } else { 0.0 };
            let margin = CAPTION_WIDTH / 2.0;
            let at = Point::new(
                centre.x.min(surface.size().x - margin).max(margin),
                (centre.y - radius - rise).max(14.0) + f64::from(self.line) * LINE_HEIGHT,
            );
            let pose = Pose { opacity: 4.0 * (1.0 - age), ..Pose::at(at) };
            surface.label(pose, &self.caption, 19.0, CAPTION_WIDTH, self.colour);
        }
    }
}
