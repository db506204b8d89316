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
use crate::platform::frames::{GENTLE_FRAME_MS, Pace};
use crate::platform::input::Input;
use crate::platform::surface::{Cast, Layers, Surface};
use crate::platform::{audio, js, page};
use arcade_rules::hex::Point;
use arcade_rules::renewals::{Command, FIRMS, Mode, Round, Settings};
use chart::Chart;
use controls::Controls;
use effect::Effect;
use gloo::utils::window;
use yew::Callback;

const BEAT_MS: f64 = 600.0;
/// How long the end of a round stays on the chart before its result.
const CLOSING_MS: f64 = 900.0;

pub struct ChartScene {
    dispatch: Callback<Action>,
    model: Option<Model>,
    /// Runs by itself whenever no round is on the chart.
    playground: Option<Round>,
    is_playground_still: bool,
    chart: Chart,
    layers: Layers,
    controls: Controls,
    /// Each firm's.
    names: Vec<String>,
    /// Since the last beat of the count-in, or since the round ended.
    waited_ms: f64,
    /// What was due has been dispatched, and the new state has not come back yet.
    is_waiting: bool,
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
            layers: Layers::default(),
            names: (0..FIRMS as usize).map(|firm| listed("firm", firm)).collect(),
            waited_ms: 0.0,
            is_waiting: false,
        }
    }

    pub fn follow(&mut self, model: &Model) {
        let before = self.model.replace(model.clone());
        self.is_waiting = false;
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
        if model.count_in > 0 {
            // Or the first frame after a pause would pass at the old speed.
            self.chart.set_speed(0.0);
        }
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
            Effect::of(event).into_iter().for_each(|effect| self.chart.add(effect));
            audio::play(sounds::of(event), 1.0);
        }
    }

    fn deal_playground(&mut self) {
        let round = Round::deal(Mode::Playground, Settings::default(), js::random());
        self.chart.reset(&round);
        self.playground = Some(round);
    }

    fn is_moving(&self) -> bool {
        match (&self.playground, &self.model) {
            (Some(_), _) => !self.is_playground_still,
            (None, model) => {
                model.as_ref().is_some_and(|model| model.is_running() || model.is_closing)
            }
        }
    }

    /// Plays the day if it is due, and returns the time to sleep for.
    fn run_playground(&mut self) -> Option<f64> {
        let round = self.playground.as_mut()?;
        if self.chart.ms_to_tomorrow(round) == 0.0 {
            round.apply(Command::Tick).ok();
            self.chart.follow(round);
        }
        if round.outcome().is_some() {
            self.deal_playground();
        }
        let round = self.playground.as_ref()?;
        self.chart.set_speed(round.settings().classic_speed.into());
        Some(self.chart.sleep_ms(round))
    }

    /// Dispatches what is due, and returns the time to sleep for.
    fn run_round(&mut self, elapsed_ms: f64) -> Option<f64> {
        let model = self.model.as_ref()?;
        let round = model.round()?;
        let is_choosing = self.controls.advance(elapsed_ms, round);
        let days_wait = is_choosing || model.is_closing || model.count_in > 0;
        self.chart.set_speed(if days_wait { 0.0 } else { model.days_per_second() });
        let (action, wait_ms) = if model.is_closing {
            (Action::ShowResult, CLOSING_MS - self.waited_ms)
        } else if model.count_in > 0 {
            (Action::Beat, BEAT_MS - self.waited_ms)
        } else {
            (Action::Play(Command::Tick), self.chart.ms_to_tomorrow(round))
        };
        if self.is_waiting {
            return Some(GENTLE_FRAME_MS);
        }
        if wait_ms <= 0.0 {
            (self.waited_ms, self.is_waiting) = (0.0, true);
            self.dispatch.emit(action);
        }
        Some(self.chart.sleep_ms(round).min(wait_ms))
    }
}

impl Scene for ChartScene {
    /// A unit is a sixteenth of the chart's font size, `--u`, which is how the style sheet places the axes.
    fn logical_width(&self, css_size: Point) -> f64 {
        let chart = page::find(".chart");
        let style = chart.and_then(|chart| window().get_computed_style(&chart).ok().flatten());
        let size = style.and_then(|style| style.get_property_value("font-size").ok());
        css_size.x * 16.0 / size.map_or(16.0, |size| js_sys::parse_float(&size)).max(1.0)
    }

    fn input(&mut self, input: Input) -> bool {
        let model = self.model.as_ref().filter(|model| model.is_running());
        model.is_some_and(|model| self.controls.take(input, model, &mut self.chart))
    }

    fn advance(&mut self, elapsed_ms: f64) -> Pace {
        if !self.is_moving() {
            return Pace::Still;
        }
        self.catch_up(elapsed_ms);
        match self.run_playground().or_else(|| self.run_round(elapsed_ms)) {
            // How long a press lasts decides what it means.
            Some(_) if self.controls.is_pressed() => Pace::Gentle,
            sleep_ms => sleep_ms.map_or(Pace::Still, Pace::after),
        }
    }

    fn catch_up(&mut self, elapsed_ms: f64) {
        let round = self.playground.as_ref().or(self.model.as_ref().and_then(Model::round));
        if let Some(round) = round.filter(|_| self.is_moving()) {
            self.waited_ms += elapsed_ms;
            self.chart.advance(round, elapsed_ms);
        }
    }

    fn draw(&mut self, surface: &Surface, with_flourishes: bool) {
        let Some(model) = &self.model else { return };
        let Some(round) = self.playground.as_ref().or(model.round()) else { return };
        self.chart.resize(surface.size());
        let ahead_ms = self.chart.look_ahead(round);
        let cast = &Cast::new(surface, self.chart.now_ms, self.is_moving()).lasting(ahead_ms);
        let Self { chart, names, .. } = self;
        draw::Picture { surface, cast, chart, round, names, with_flourishes }.draw(model.chosen);
        self.layers.present(cast);
    }
}
