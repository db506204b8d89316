//! The canvas: keeps the clock, turns input into commands, and the rules' events into motion.

mod chart;
mod controls;
mod draw;
mod effect;
pub mod marks;
mod names;
mod props;
pub mod sounds;

pub use props::{Output, Props};

use crate::platform::input::Input;
use crate::platform::{audio, runtime};
use crate::render::{Frame, Pace, Scene};
use arcade_rules::hex::Point;
use arcade_rules::renewals::{Command, Event, Mode, Round, Settings};
use chart::Chart;
use controls::Controls;
use effect::Effects;
use names::Names;
use std::rc::Rc;
use yew::Callback;

const BEAT_MS: f64 = 600.0;
/// How long the end of a round stays on the chart before its result.
const CLOSING_MS: f64 = 900.0;

pub struct ChartScene {
    props: Props,
    output: Callback<Output>,
    /// With no round to show, it is a playground that runs by itself.
    round: Rc<Round>,
    chart: Chart,
    effects: Effects,
    controls: Controls,
    names: Names,
    /// Since the last beat of the count-in, or since the round ended.
    waited_ms: f64,
    /// What was due has been sent, and the new state has not come back yet.
    is_waiting: bool,
}

fn playground() -> Rc<Round> {
    Rc::new(Round::deal(Mode::Playground, Settings::default(), runtime::random()))
}

impl ChartScene {
    fn is_playground(&self) -> bool {
        self.round.mode() == Mode::Playground
    }

    fn is_moving(&self) -> bool {
        match self.is_playground() {
            true => !self.props.is_playground_still,
            false => self.props.is_running || self.props.is_closing,
        }
    }

    fn run_playground(&mut self) {
        if self.chart.is_day_due(&self.round) {
            Rc::make_mut(&mut self.round).apply(Command::Tick).ok();
            self.chart.follow(&self.round);
        }
        if self.round.outcome().is_some() {
            self.show(None);
        }
    }

    fn days_per_second(&self, is_choosing: bool) -> f64 {
        if self.is_playground() {
            self.round.settings().classic_speed.into()
        } else if is_choosing || self.props.is_closing || self.props.count_in > 0 {
            0.0
        } else {
            self.props.days_per_second
        }
    }

    /// Sends whatever is due.
    fn run_round(&mut self, elapsed_ms: f64) {
        let Self { props, round, .. } = self;
        self.waited_ms += elapsed_ms;
        let (output, is_due) = if props.is_closing {
            (Output::Closed, self.waited_ms >= CLOSING_MS)
        } else if props.count_in > 0 {
            (Output::Beat, self.waited_ms >= BEAT_MS)
        } else {
            (Output::Command(Command::Tick), self.chart.is_day_due(round))
        };
        if is_due && !self.is_waiting {
            (self.waited_ms, self.is_waiting) = (0.0, true);
            self.output.emit(output);
        }
    }
}

impl Scene for ChartScene {
    const SHEET: Point = draw::SHEET;

    type Rules = Round;
    type Props = Props;
    type Output = Output;

    fn new(props: Props, output: Callback<Output>) -> Self {
        let (round, mut chart) = (playground(), Chart::default());
        chart.reset(&round);
        Self {
            controls: Controls::new(output.clone()),
            names: Names::new(&props, &round),
            props,
            output,
            round,
            chart,
            effects: Effects::default(),
            waited_ms: 0.0,
            is_waiting: false,
        }
    }

    fn set_props(&mut self, props: Props) {
        let before = std::mem::replace(&mut self.props, props);
        let props = &self.props;
        self.is_waiting = false;
        if props.text != before.text || props.wants_contrast != before.wants_contrast {
            self.names = Names::new(props, &self.round);
        }
        if !props.is_running {
            self.controls.release();
        }
        if (before.count_in, before.is_closing) != (props.count_in, props.is_closing) {
            self.waited_ms = 0.0;
        }
        if props.count_in < before.count_in {
            audio::play(sounds::BEAT, if props.count_in == 0 { 2.0 } else { 1.0 });
        }
    }

    fn show(&mut self, round: Option<&Rc<Round>>) {
        (self.round, self.waited_ms) = (round.cloned().unwrap_or_else(playground), 0.0);
        self.chart.reset(&self.round);
        self.effects = Effects::default();
        self.names = Names::new(&self.props, &self.round);
    }

    fn play(&mut self, round: &Rc<Round>, events: &[Event]) {
        self.round = round.clone();
        self.chart.follow(round);
        for &event in events {
            self.effects.mark(&self.chart, &self.props.text, round, event);
            audio::play(sounds::of(event), 1.0);
        }
    }

    /// A unit is a sixteenth of the chart's font size, `--u`, which is how the style sheet places the axes.
    fn logical_width(css_size: Point, font_size: f64) -> f64 {
        css_size.x * 16.0 / font_size.max(1.0)
    }

    fn input(&mut self, input: Input) -> bool {
        self.controls.take(input, &self.props, &self.round, &self.chart, &mut self.effects)
    }

    fn advance(&mut self, elapsed_ms: f64) -> Pace {
        if !self.is_moving() {
            return Pace::Still;
        }
        let is_choosing = self.controls.advance(elapsed_ms, &self.round);
        self.chart.set_speed(self.days_per_second(is_choosing));
        self.chart.advance(&self.round, elapsed_ms);
        self.effects.advance(elapsed_ms);
        if self.is_playground() {
            self.run_playground();
        } else {
            self.run_round(elapsed_ms);
        }
        // Bubbles drift slowly. Only the answer to a tap, or news, needs every frame.
        if self.effects.is_idle() { Pace::Half } else { Pace::Full }
    }

    fn draw(&mut self, frame: &mut Frame) {
        self.chart.resize(frame.size);
        draw::draw(frame, &self.chart, &self.round, self.props.chosen);
        // The start screen's chart can be too small for names, and nobody there needs them.
        if !self.is_playground() {
            self.names.draw(frame, &self.chart, &self.round);
        }
        self.effects.draw(frame, &self.chart);
    }

    fn draw_plain_sheet(frame: &mut Frame) {
        draw::draw_plain_sheet(frame);
    }
}
