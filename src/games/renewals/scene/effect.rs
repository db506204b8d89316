//! The ripple and the few words that mark an event on its bubble.

use super::super::narration::{gain, tenths};
use super::draw::{OVER_BUBBLES, Picture};
use crate::platform::text::Text;
use crate::render::surface::{Motion, Pose, progress};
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
    /// On the chart's clock.
    pub start_ms: f64,
    /// How many lines the caption is lowered, to clear its neighbours.
    pub line: u32,
}

impl Effect {
    pub fn of(text: &Text, event: Event) -> Option<Self> {
        let (customer, caption, colour) = match event {
            Event::Contacted { customer }
            | Event::Started { customer, .. }
            | Event::Troubled { customer }
            | Event::Revealed { customer, .. }
            | Event::Wrote { customer, .. } => (customer, String::new(), NEUTRAL),
            Event::Boosted { customer, gain: amount }
            | Event::Served { customer, gain: amount, .. } => (customer, gain(text, amount), GOOD),
            Event::Renewed { customer, growth: 0 } => {
                (customer, text.get("renewals.popup.renewed"), GOOD)
            }
            Event::Renewed { customer, growth } => {
                (customer, text.count("renewals.popup.grew", growth), GOOD)
            }
            Event::Referred { customer, .. } => (customer, text.get("renewals.popup.new"), GOOD),
            Event::Left { customer, .. } => (customer, text.get("renewals.popup.gone"), BAD),
            Event::Soured { customer, loss, .. } => {
                (customer, ["−", &tenths(text, loss)].concat(), BAD)
            }
            _ => return None,
        };
        Some(Self { customer, caption, colour, start_ms: 0.0, line: 0 })
    }

    pub fn not_ready(text: &Text, customer: usize) -> Self {
        Self {
            customer,
            caption: text.get("renewals.popup.wait"),
            colour: NEUTRAL,
            start_ms: 0.0,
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

    /// When its ripple and its caption are both gone.
    pub fn end_ms(&self) -> f64 {
        self.start_ms + if self.caption.is_empty() { RIPPLE_MS } else { CAPTION_MS }
    }

    /// `centre_at` says where its bubble will be.
    pub fn draw(&self, picture: &Picture, centre_at: &dyn Fn(f64) -> Point, radius: f64) {
        let Picture { surface, cast, chart, with_flourishes, .. } = *picture;
        if with_flourishes && chart.now_ms < self.start_ms + RIPPLE_MS {
            let widest = radius + 21.0;
            let pose_at = |ms: f64| {
                let left = 1.0 - progress(ms - self.start_ms, RIPPLE_MS);
                Pose { size: 1.0 - 18.0 * left / widest, opacity: left, ..Pose::at(centre_at(ms)) }
            };
            cast.show(Motion::new(OVER_BUBBLES, chart.planned_until_ms(), &pose_at), &|| {
                surface.circle(Pose::ORIGIN, widest, self.colour, 4.0);
            });
        }
        if !self.caption.is_empty() {
            let pose_at = |ms: f64| {
                let (centre, age) = (centre_at(ms), progress(ms - self.start_ms, CAPTION_MS));
                let rise = if with_flourishes { 16.0 * age } else { 0.0 };
                let margin = CAPTION_WIDTH / 2.0;
                let at = Point::new(
                    centre.x.min(surface.size().x - margin).max(margin),
                    (centre.y - radius - rise).max(14.0) + f64::from(self.line) * LINE_HEIGHT,
                );
                Pose { opacity: 4.0 * (1.0 - age), ..Pose::at(at) }
            };
            cast.show(Motion::new(OVER_BUBBLES + 1, chart.planned_until_ms(), &pose_at), &|| {
                surface.label(Pose::ORIGIN, &self.caption, 19.0, CAPTION_WIDTH, self.colour);
            });
        }
    }
}
