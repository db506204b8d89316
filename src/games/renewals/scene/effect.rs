//! The ripple and the few words that mark an event on its bubble.

use super::super::money::money;
use super::super::narration::tenths;
use super::chart::Chart;
use crate::platform::text::Text;
use crate::render::{Animation, Ease, Frame, Lettering, Pose, Shape, Step, Timeline};
use arcade_rules::hex::Point;
use arcade_rules::renewals::{Event, Round};
use std::convert::Infallible;

const RIPPLE_MS: f64 = 400.0;
const CAPTION_MS: f64 = 1100.0;
const CAPTION_WIDTH: f64 = 110.0;
const LINE_HEIGHT: f64 = 22.0;
const GOOD: &str = "#6bf0a0";
const BAD: &str = "#ff9a9a";
const NEUTRAL: &str = "#8fd6ff";

/// It keeps to its customer's bubble, as that moves.
struct Effect {
    customer: usize,
    shape: Shape,
    /// For a caption: how far it is lowered, to clear its neighbours. A ripple has none.
    drop: Option<f64>,
}

#[derive(Default)]
pub struct Effects(Timeline<Effect, Infallible>);

impl Effects {
    pub fn mark(&mut self, chart: &Chart, text: &Text, round: &Round, event: Event) {
        let (customer, caption, colour) = match event {
            Event::Contacted { customer }
            | Event::Started { customer, .. }
            | Event::Troubled { customer }
            | Event::Revealed { customer, .. }
            | Event::Wrote { customer, .. } => (customer, None, NEUTRAL),
            Event::Boosted { customer, gain: amount }
            | Event::Served { customer, gain: amount, .. } => {
                (customer, Some(format!("+{}", tenths(text, amount + 5))), GOOD)
            }
            Event::Renewed { customer, growth: 0 } => {
                (customer, Some(text.get("renewals.popup.renewed")), GOOD)
            }
            Event::Renewed { customer, growth } if round.labels().is_some() => {
                let growth = round.money(&round.customers()[customer], growth);
                (customer, Some(format!("+{}", money(text, round, growth))), GOOD)
            }
            Event::Renewed { customer, growth } => {
                (customer, Some(text.count("renewals.popup.grew", growth)), GOOD)
            }
            Event::Referred { customer, .. } => {
                (customer, Some(text.get("renewals.popup.new")), GOOD)
            }
            Event::Left { customer, .. } => (customer, Some(text.get("renewals.popup.gone")), BAD),
            Event::Soured { customer, loss, .. } => {
                (customer, Some(format!("−{}", tenths(text, loss))), BAD)
            }
            _ => return,
        };
        self.add(chart, customer, caption, colour);
    }

    /// A boost was tried too soon.
    pub fn mark_not_ready(&mut self, chart: &Chart, text: &Text, customer: usize) {
        self.add(chart, customer, Some(text.get("renewals.popup.wait")), NEUTRAL);
    }

    fn add(
        &mut self,
        chart: &Chart,
        customer: usize,
        caption: Option<String>,
        colour: &'static str,
    ) {
        let Some((_, radius)) = chart.circle_of(customer) else { return };
        let (widest, growth) = (radius + 21.0, 18.0 / (radius + 21.0));
        let ripple = Animation::new(RIPPLE_MS, Pose { size: 1.0 - growth, ..Pose::ORIGIN })
            .growing(growth, Ease::Linear);
        let shape = Shape::ring(widest, 4.0, colour);
        self.0.play(Step::Animate(Effect { customer, shape, drop: None }, ripple.fading_out(1.0)));

        let Some(words) = caption else { return };
        let place = |customer, drop| top_of(chart, customer) + Point::new(0.0, drop);
        let is_free = |&drop: &f64| {
            let others =
                self.0.poses().filter_map(|(other, _)| Some(place(other.customer, other.drop?)));
            let mut gaps = others.map(|other| other - place(customer, drop));
            gaps.all(|gap| gap.x.abs() >= CAPTION_WIDTH || gap.y.abs() >= LINE_HEIGHT - 0.5)
        };
        let drop = (0..).map(|line| f64::from(line) * LINE_HEIGHT).find(is_free);
        let shape = Shape::text(words, Lettering::new(19.0, CAPTION_WIDTH, colour));
        let rise =
            Animation::new(CAPTION_MS, Pose::ORIGIN).moving(Point::new(0.0, -16.0), Ease::Linear);
        self.0.play(Step::Animate(Effect { customer, shape, drop }, rise.fading_out(0.25)));
    }

    pub fn is_idle(&self) -> bool {
        self.0.is_idle()
    }

    pub fn advance(&mut self, elapsed_ms: f64) {
        self.0.advance(elapsed_ms);
        self.0.next_cue();
    }

    pub fn draw(&self, frame: &mut Frame, chart: &Chart) {
        for (Effect { customer, shape, drop }, pose) in self.0.poses() {
            let Some((centre, radius)) = chart.circle_of(*customer) else { continue };
            let at = match drop {
                None if frame.is_calm => continue,
                None => centre,
                Some(drop) => {
                    let (margin, rise) =
                        (CAPTION_WIDTH / 2.0, if frame.is_calm { 0.0 } else { pose.at.y });
                    Point::new(
                        centre.x.min(frame.size.x - margin).max(margin),
                        (centre.y - radius + rise).max(14.0) + drop,
                    )
                }
            };
            frame.draw(shape.clone(), Pose { at, ..pose });
        }
    }
}

fn top_of(chart: &Chart, customer: usize) -> Point {
    chart
        .circle_of(customer)
        .map_or(Point::default(), |(centre, radius)| centre - Point::new(0.0, radius))
}
