//! The canvas: keeps the clock, turns input into commands, and the rules' events into motion.

mod chart;
mod controls;
mod draw;
mod effect;
pub mod marks;
pub mod sounds;

use super::narration::listed;
use crate::platform::input::Input;
use crate::platform::text::Text;
use crate::platform::{audio, runtime};
use crate::render::Scene;
use crate::render::frames::{GENTLE_FRAME_MS, Pace};
use crate::render::surface::{Cast, Layers, Surface};
use arcade_rules::hex::Point;
use arcade_rules::renewals::{Command, Event, FIRMS, Mode, Round, Settings};
use chart::Chart;
use controls::Controls;
use effect::Effect;
use std::rc::Rc;
use yew::Callback;

const BEAT_MS: f64 = 600.0;
/// How long the end of a round stays on the chart before its result.
const CLOSING_MS: f64 = 900.0;

#[derive(Clone)]
pub struct Props {
    pub text: Text,
    pub is_running: bool,
    pub is_playground_still: bool,
    pub days_per_second: f64,
    /// Beats until the clock starts.
    pub count_in: u32,
    /// The round is over, and its end is still to be seen.
    pub is_closing: bool,
    /// The customer that the keys act on.
    pub chosen: Option<usize>,
    /// The next tap is a boost.
    pub is_armed: bool,
}

pub enum Output {
    Command(Command),
    Tap(usize),
    Choose(usize),
    OpenActions(usize),
    /// One beat of the count-in has passed.
    Beat,
    /// The end of the round has been seen.
    Closed,
}

pub struct ChartScene {
    props: Props,
    output: Callback<Output>,
    /// With no round to show, it is a playground that runs by itself.
    round: Rc<Round>,
    chart: Chart,
    layers: Layers,
    controls: Controls,
    /// Each firm's.
    names: Vec<String>,
    /// Since the last beat of the count-in, or since the round ended.
    waited_ms: f64,
    /// What was due has been sent, and the new state has not come back yet.
    is_waiting: bool,
}

fn playground() -> Rc<Round> {
    Rc::new(Round::deal(Mode::Playground, Settings::default(), runtime::random()))
}

fn firms(text: &Text) -> Vec<String> {
    (0..FIRMS as usize).map(|firm| listed(text, "firm", firm)).collect()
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

    /// Plays the day if it is due, and returns the time to sleep for.
    fn run_playground(&mut self) -> f64 {
        if self.chart.ms_to_tomorrow(&self.round) == 0.0 {
            Rc::make_mut(&mut self.round).apply(Command::Tick).ok();
            self.chart.follow(&self.round);
        }
        if self.round.outcome().is_some() {
            self.show(None);
        }
        self.chart.set_speed(self.round.settings().classic_speed.into());
        self.chart.sleep_ms(&self.round)
    }

    /// Sends what is due, and returns the time to sleep for.
    fn run_round(&mut self, elapsed_ms: f64) -> f64 {
        let Self { props, round, .. } = self;
        let is_choosing = self.controls.advance(elapsed_ms, round);
        let days_wait = is_choosing || props.is_closing || props.count_in > 0;
        self.chart.set_speed(if days_wait { 0.0 } else { props.days_per_second });
        let (output, wait_ms) = if props.is_closing {
            (Output::Closed, CLOSING_MS - self.waited_ms)
        } else if props.count_in > 0 {
            (Output::Beat, BEAT_MS - self.waited_ms)
        } else {
            (Output::Command(Command::Tick), self.chart.ms_to_tomorrow(round))
        };
        if self.is_waiting {
            return GENTLE_FRAME_MS;
        }
        if wait_ms <= 0.0 {
            (self.waited_ms, self.is_waiting) = (0.0, true);
            self.output.emit(output);
        }
        self.chart.sleep_ms(round).min(wait_ms)
    }
}

impl Scene for ChartScene {
    type Rules = Round;
    type Props = Props;
    type Output = Output;

    fn new(props: Props, output: Callback<Output>) -> Self {
        let (round, mut chart) = (playground(), Chart::default());
        chart.reset(&round);
        Self {
            controls: Controls::new(output.clone()),
            names: firms(&props.text),
            props,
            output,
            round,
            chart,
            layers: Layers::default(),
            waited_ms: 0.0,
            is_waiting: false,
        }
    }

    fn set_props(&mut self, props: Props) {
        let before = std::mem::replace(&mut self.props, props);
        let props = &self.props;
        self.is_waiting = false;
        if props.text != before.text {
            self.names = firms(&props.text);
        }
        if !props.is_running {
            self.controls.let_go();
        }
        if props.count_in > 0 && !self.is_playground() {
            // Or the first frame after a pause would pass at the old speed.
            self.chart.set_speed(0.0);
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
    }

    fn play(&mut self, round: &Rc<Round>, events: &[Event]) {
        self.round = round.clone();
        self.chart.follow(round);
        for &event in events {
            Effect::of(&self.props.text, event)
                .into_iter()
                .for_each(|effect| self.chart.add(effect));
            audio::play(sounds::of(event), 1.0);
        }
    }

    /// A unit is a sixteenth of the chart's font size, `--u`, which is how the style sheet places the axes.
    fn logical_width(&self, css_size: Point, font_size: f64) -> f64 {
        css_size.x * 16.0 / font_size.max(1.0)
    }

    fn input(&mut self, input: Input) -> bool {
        self.controls.take(input, &self.props, &self.round, &mut self.chart)
    }

    fn advance(&mut self, elapsed_ms: f64) -> Pace {
        if !self.is_moving() {
            return Pace::Still;
        }
        self.catch_up(elapsed_ms);
        let sleep_ms =
            if self.is_playground() { self.run_playground() } else { self.run_round(elapsed_ms) };
        // How long a press lasts decides what it means.
        if self.controls.is_pressed() { Pace::Gentle } else { Pace::after(sleep_ms) }
    }

    fn catch_up(&mut self, elapsed_ms: f64) {
        if self.is_moving() {
            self.waited_ms += elapsed_ms;
            self.chart.advance(&self.round, elapsed_ms);
        }
    }

    fn draw(&mut self, surface: &Surface, with_flourishes: bool) {
        self.chart.resize(surface.size());
        let ahead_ms = self.chart.look_ahead(&self.round);
        let cast = &Cast::new(surface, self.chart.now_ms, self.is_moving()).lasting(ahead_ms);
        let Self { chart, names, round, .. } = self;
        draw::Picture { surface, cast, chart, round, names, with_flourishes }
            .draw(self.props.chosen);
        self.layers.present(cast);
    }
}
