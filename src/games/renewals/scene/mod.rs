//! The canvas: keeps the clock, turns input into commands, and the rules' events into motion.

mod chart;
mod controls;
mod draw;
mod effect;
mod name_tags;
mod sounds;

use super::model::{Action, Model, Remark};
use crate::components::stage::Scene;
use crate::platform::input::Input;
use crate::platform::surface::Surface;
use crate::platform::{audio, js, page};
use arcade_rules::hex::Point;
use arcade_rules::renewals::{Command, Mode, Round, Settings};
use chart::Chart;
use controls::Controls;
use gloo::utils::{document_element, window};
use name_tags::NameTags;
use yew::Callback;

const BEAT_MS: f64 = 600.0;
/// A stall is not made up for, so days never come in a burst.
const LONGEST_FRAME_MS: f64 = 200.0;
/// How long the end of a round stays on the chart before its result.
const CLOSING_MS: f64 = 900.0;
/// Bubbles that only drift are drawn 30 times a second, which spares the battery.
const DRIFT_FRAME_MS: f64 = 25.0;

pub struct ChartScene {
    dispatch: Callback<Action>,
    model: Option<Model>,
    /// Runs by itself whenever no round is on the chart.
    playground: Option<Round>,
    is_playground_still: bool,
    chart: Chart,
    controls: Controls,
    name_tags: NameTags,
    /// Since the last beat of the count-in, or since the round ended.
    waited_ms: f64,
    /// Time that has passed and is not on the chart yet.
    pending_ms: f64,
    skips_frame: bool,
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
            name_tags: NameTags::default(),
            waited_ms: 0.0,
            pending_ms: 0.0,
            skips_frame: false,
        }
    }

    pub fn follow(&mut self, model: &Model) {
        let before = self.model.replace(model.clone());
        if !model.is_running() {
            self.controls.let_go();
        }
        let Some(round) = model.round().filter(|_| !model.shows_playground()) else {
            self.is_playground_still = page::prefers_reduced_motion();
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
    /// A unit is a sixteenth of a rem, which is how the style sheet places the axes.
    fn logical_width(&self, css_size: Point) -> f64 {
        let style = window().get_computed_style(&document_element()).ok().flatten();
        let size = style.and_then(|style| style.get_property_value("font-size").ok());
        css_size.x * 16.0 / size.map_or(16.0, |size| js_sys::parse_float(&size)).max(1.0)
    }

    fn input(&mut self, input: Input) -> bool {
        let model = self.model.as_ref().filter(|model| model.is_running());
        model.is_some_and(|model| self.controls.take(input, model, &mut self.chart))
    }

    fn advance(&mut self, elapsed_ms: f64) -> bool {
        let is_moving = match (&self.playground, &self.model) {
            (Some(_), _) => !self.is_playground_still,
            (None, model) => {
                model.as_ref().is_some_and(|model| model.is_running() || model.is_closing)
            }
        };
        if !is_moving {
            return false;
        }
        self.pending_ms += elapsed_ms;
        self.skips_frame = self.pending_ms < DRIFT_FRAME_MS && self.chart.effects.is_empty();
        if !self.skips_frame {
            let elapsed_ms = std::mem::take(&mut self.pending_ms).min(LONGEST_FRAME_MS);
            if self.playground.is_some() {
                self.advance_playground(elapsed_ms);
            } else {
                self.advance_round(elapsed_ms);
            }
        }
        true
    }

    fn draw(&mut self, surface: &Surface, with_flourishes: bool) {
        if std::mem::take(&mut self.skips_frame) {
            return;
        }
        let Some(model) = &self.model else { return };
        let Some(round) = self.playground.as_ref().or(model.round()) else { return };
        self.chart.size = surface.size();
        self.name_tags.prepare(surface);
        let Self { chart, name_tags, .. } = self;
        draw::Picture { surface, chart, round, name_tags, with_flourishes }.draw(model.chosen);
    }
}
