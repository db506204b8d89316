//! The canvas: keeps the clock, turns input into commands, and the rules' events into motion.

mod chart;
mod controls;
mod draw;
mod effect;
pub mod sounds;

use super::model::{Action, Model, Remark};
use super::wording::listed;
use crate::components::stage::Scene;
use crate::platform::device::Switch;
use crate::platform::frames::Pace;
use crate::platform::input::Input;
use crate::platform::surface::Surface;
use crate::platform::{audio, js};
use arcade_rules::hex::Point;
use arcade_rules::renewals::{Command, FIRMS, Mode, Round, Settings};
use chart::Chart;
use controls::Controls;
use gloo::utils::{document, window};
use yew::Callback;

const BEAT_MS: f64 = 600.0;
/// A stall is not made up for, so days never come in a burst.
const LONGEST_FRAME_MS: f64 = 200.0;
/// How long the end of a round stays on the chart before its result.
const CLOSING_MS: f64 = 900.0;

pub struct ChartScene {
    dispatch: Callback<Action>,
    model: Option<Model>,
    /// Runs by itself whenever no round is on the chart.
    playground: Option<Round>,
    is_playground_still: bool,
    chart: Chart,
    controls: Controls,
    /// Each firm's.
    names: Vec<String>,
    /// Since the last beat of the count-in, or since the round ended.
    waited_ms: f64,
}

impl ChartScene {
    pub fn new(dispatch: Callback<Action>) -> Self {
        Self {
            controls: Controls::new(dispatch.clone()),
            dispatch,
            model: None,
            playground: None,
            is_playground_still: false,
            chart: Chart::default(),
            names: (0..FIRMS as usize).map(|firm| listed("firm", firm)).collect(),
            waited_ms: 0.0,
        }
    }

    pub fn follow(&mut self, model: &Model) {
        let before = self.model.replace(model.clone());
        if !model.is_running() {
            self.controls.let_go();
        }
        let Some(round) = model.round().filter(|_| !model.shows_playground()) else {
            self.is_playground_still = Switch::ReducedMotion.is_on();
            if self.playground.is_none() {
                self.deal_playground();
            }
            return;
        };
        let was_playground = self.playground.take().is_some();
        let before = before.filter(|before| before.staging == model.staging && !was_playground);
        let Some(before) = before else {
            self.waited_ms = 0.0;
            return self.chart.reset(round);
        };
        if (before.count_in, before.is_closing) != (model.count_in, model.is_closing) {
            self.waited_ms = 0.0;
        }
        if model.count_in < before.count_in {
            audio::play(sounds::BEAT, if model.count_in == 0 { 2.0 } else { 1.0 });
        }
        if model.remark != before.remark && matches!(model.remark, Some(Remark::Sinking(_))) {
            audio::play(sounds::SINKING, 1.0);
        }
        let unseen = model.recent.len().saturating_sub(model.event_count - before.event_count);
        self.chart.follow(round);
        for &event in &model.recent[unseen..] {
            self.chart.show(round, event);
            audio::play(sounds::of(event), 1.0);
        }
    }

    fn deal_playground(&mut self) {
        let round = Round::deal(Mode::Playground, Settings::default(), js::random());
        self.chart.reset(&round);
        self.playground = Some(round);
    }

    fn advance_playground(&mut self, elapsed_ms: f64) {
        let Some(round) = &mut self.playground else { return };
        if self.chart.run_clock(round, elapsed_ms * f64::from(round.settings().classic_speed)) {
            round.apply(Command::Tick).ok();
        }
        self.chart.advance(round, elapsed_ms);
        if round.outcome().is_some() {
            self.deal_playground();
        }
    }

    fn advance_round(&mut self, elapsed_ms: f64) {
        let Some(model) = &self.model else { return };
        let Some(round) = model.round() else { return };
        self.waited_ms += elapsed_ms;
        let is_choosing = self.controls.advance(elapsed_ms, round);
        let due = if model.is_closing {
            (self.waited_ms >= CLOSING_MS).then_some(Action::ShowResult)
        } else if model.count_in > 0 {
            (self.waited_ms >= BEAT_MS).then_some(Action::Beat)
        } else {
            let thousandths = elapsed_ms * model.days_per_second();
            (!is_choosing && self.chart.run_clock(round, thousandths))
                .then_some(Action::Play(Command::Tick))
        };
        if let Some(action) = due {
            self.waited_ms = 0.0;
            self.dispatch.emit(action);
        }
        self.chart.advance(round, elapsed_ms);
    }
}

impl Scene for ChartScene {
    /// A unit is a sixteenth of the chart's font size, `--u`, which is how the style sheet places the axes.
    fn logical_width(&self, css_size: Point) -> f64 {
        let chart = document().query_selector(".chart").ok().flatten();
        let style = chart.and_then(|chart| window().get_computed_style(&chart).ok().flatten());
        let size = style.and_then(|style| style.get_property_value("font-size").ok());
        css_size.x * 16.0 / size.map_or(16.0, |size| js_sys::parse_float(&size)).max(1.0)
    }

    fn input(&mut self, input: Input) -> bool {
        let model = self.model.as_ref().filter(|model| model.is_running());
        model.is_some_and(|model| self.controls.take(input, model, &mut self.chart))
    }

    fn advance(&mut self, elapsed_ms: f64) -> Pace {
        let is_moving = match (&self.playground, &self.model) {
            (Some(_), _) => !self.is_playground_still,
            (None, model) => {
                model.as_ref().is_some_and(|model| model.is_running() || model.is_closing)
            }
        };
        if !is_moving {
            return Pace::Still;
        }
        if self.playground.is_some() {
            self.advance_playground(elapsed_ms.min(LONGEST_FRAME_MS));
        } else {
            self.advance_round(elapsed_ms.min(LONGEST_FRAME_MS));
        }
        // Bubbles that only drift look the same at half the frames, which spares the battery.
        if self.chart.effects.is_empty() { Pace::Gentle } else { Pace::Brisk }
    }

    fn draw(&mut self, surface: &Surface, with_flourishes: bool) {
        let Some(model) = &self.model else { return };
        let Some(round) = self.playground.as_ref().or(model.round()) else { return };
        self.chart.resize(surface.size());
        let Self { chart, names, .. } = self;
        draw::Picture { surface, chart, round, names, with_flourishes }.draw(model.chosen);
    }
}
