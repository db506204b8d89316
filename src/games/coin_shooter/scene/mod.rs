//! The canvas: turns input into commands, and the rules' events into motion.

mod aim;
pub mod caption;
mod cue;
mod draw;
mod layout;
mod sheet;
mod show;
pub mod sounds;
mod steps;

pub use show::Shown;

use crate::platform::input::{Input, Key, Phase, Pointer};
use crate::platform::text::Text;
use crate::render::board::WIDTH;
use crate::render::{Frame, Pace, Scene};
use aim::Aim;
use arcade_rules::coin_shooter::{Event, Round};
use arcade_rules::hex::{Angle, Point};
use draw::Guide;
use show::Show;
use std::rc::Rc;
use yew::Callback;

#[derive(Clone)]
pub struct Props {
    pub text: Text,
    pub is_running: bool,
    /// Paused, or under a dialog in mid-round. After the end, the last bags still fall.
    pub is_frozen: bool,
    pub is_by_taps: bool,
    pub fire_presses: u32,
    /// What the HUD shows now.
    pub shown: Shown,
}

pub enum Output {
    Shot(Angle),
    /// The cannon has come to rest.
    Aimed(Angle),
    /// A finger tapped where it should have dragged.
    Tapped,
    Shown(Shown),
}

pub struct ShooterScene {
    props: Props,
    output: Callback<Output>,
    aim: Aim,
    show: Show,
    guide: Guide,
    /// Shots made while another was being shown, oldest first.
    queue: Vec<Angle>,
    /// A shot has been made, and its events have not come back yet.
    is_waiting: bool,
}

impl ShooterScene {
    /// Aims or shoots, and tells of an aim that has come to rest or a tap that did nothing.
    fn take_aim(&mut self, input: Input) {
        let was_in_dead_zone = self.aim.is_in_dead_zone();
        let shot = self.aim.take(input);
        self.queue.extend(shot);
        let aimed = Output::Aimed(self.aim.angle());
        self.output.emit(match input {
            Input::KeyUp(Key::Left | Key::Right) => aimed,
            Input::Pointer(Pointer { phase: Phase::Up, .. }) if self.aim.is_by_taps => aimed,
            Input::Pointer(Pointer { phase: Phase::Up, .. })
                if was_in_dead_zone && shot.is_none() =>
            {
                Output::Tapped
            }
            _ => return,
        });
    }

    /// Tells the HUD what has been shown, and fires the oldest queued shot if the cannon is ready.
    fn report_and_fire(&mut self) {
        if self.is_waiting {
            return;
        }
        let fires = self.show.is_ready() && !self.queue.is_empty();
        let shown = Shown { is_busy: self.show.shown.is_busy || fires, ..self.show.shown };
        if std::mem::replace(&mut self.props.shown, shown) != shown {
            self.output.emit(Output::Shown(shown));
        }
        if fires {
            self.is_waiting = true;
            self.output.emit(Output::Shot(self.queue.remove(0)));
        }
    }
}

impl Scene for ShooterScene {
    const SHEET: Point = sheet::SIZE;

    type Rules = Round;
    type Props = Props;
    type Output = Output;

    fn new(props: Props, output: Callback<Output>) -> Self {
        Self {
            props,
            output,
            aim: Aim::default(),
            show: Show::of(None),
            guide: Guide::default(),
            queue: Vec::new(),
            is_waiting: false,
        }
    }

    fn set_props(&mut self, props: Props) {
        if !props.is_running {
            self.aim.release();
        }
        (self.is_waiting, self.aim.is_by_taps) = (false, props.is_by_taps);
        self.queue.extend((self.props.fire_presses..props.fire_presses).map(|_| self.aim.angle()));
        self.props = props;
    }

    fn show(&mut self, round: Option<&Rc<Round>>) {
        self.show = Show::of(round.map(Rc::as_ref));
        round.inspect(|round| self.guide.reset(round.settings()));
        self.queue.clear();
    }

    fn play(&mut self, round: &Rc<Round>, events: &[Event]) {
        // In a replay nobody else turns the cannon.
        if let (false, Some(Event::Fired { angle, .. })) = (self.props.is_running, events.first()) {
            self.aim.point(angle.degrees());
            self.aim.release();
        }
        self.show.play(round, events, &|caption| caption::write(&self.props.text, caption));
    }

    fn logical_width(_: Point, _: f64) -> f64 {
        WIDTH
    }

    fn input(&mut self, input: Input) -> bool {
        if matches!(input, Input::KeyDown(Key::Character(_)) | Input::OtherFinger(_)) {
            return false;
        }
        self.take_aim(input);
        self.report_and_fire();
        true
    }

    fn advance(&mut self, elapsed_ms: f64) -> Pace {
        if self.props.is_frozen {
            return Pace::Still;
        }
        let is_aiming = self.aim.advance(elapsed_ms);
        self.show.advance(elapsed_ms);
        self.show.board.play_sounds();
        self.report_and_fire();
        Pace::full_if(is_aiming || !self.show.board.timeline.is_idle())
    }

    fn draw(&mut self, frame: &mut Frame) {
        let is_replay = !self.props.is_running && !self.props.is_frozen;
        draw::draw(frame, &self.show, &self.aim, (!is_replay).then_some(&mut self.guide));
    }

    fn draw_plain_sheet(frame: &mut Frame) {
        sheet::draw_plain(frame);
    }
}
