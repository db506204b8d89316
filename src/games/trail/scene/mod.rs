//! The canvas: turns input into commands, and the rules' events into motion.

mod aim;
mod cue;
mod draw;
mod layout;
pub mod quest;
pub mod sheet;
mod show;
pub mod sounds;
mod steps;

pub use show::Shown;

use crate::platform::audio;
use crate::platform::input::{Input, Key};
use crate::platform::text::Text;
use crate::render::board::{UNIT, WIDTH};
use crate::render::{Frame, Pace, Scene};
use aim::{Aim, Intent};
use arcade_rules::hex::Point;
use arcade_rules::trail::{Command, Event, Missile, PowerUp, Round, Target};
use show::Show;
use std::rc::Rc;
use yew::Callback;

#[derive(Clone)]
pub struct Props {
    pub text: Text,
    pub is_running: bool,
    pub armed: Option<PowerUp>,
    /// What the HUD shows now.
    pub shown: Shown,
}

pub enum Output {
    Command(Command),
    Arm(PowerUp),
    /// The keys have moved to this cell.
    Aimed(Target),
    Shown(Shown),
}

/// What the next throw sends.
pub fn missile(armed: Option<PowerUp>, round: &Round) -> Missile {
    match armed {
        Some(PowerUp::Bomb) => Missile::Bomb,
        Some(PowerUp::Rainbow) => Missile::Rainbow,
        _ => Missile::Colour(round.hand().current),
    }
}

pub struct TrailScene {
    props: Props,
    output: Callback<Output>,
    /// As the rules have it. Aiming uses this, and so never waits for the show.
    round: Option<Rc<Round>>,
    aim: Aim,
    show: Show,
}

impl TrailScene {
    /// The next tap may come before the new state does, and must not aim at the old board.
    fn apply_locally(&mut self, command: Command, mut round: Round) {
        if round.apply(command).is_ok() {
            self.aim.find_targets(&round);
            (self.props.armed, self.round) = (None, Some(Rc::new(round)));
        }
    }

    fn carry_out(&mut self, intent: Intent, round: &Round) -> Option<Output> {
        Some(match intent {
            Intent::Throw(angle) => Output::Command(match missile(self.props.armed, round) {
                Missile::Colour(_) => Command::Throw(angle),
                Missile::Bomb => Command::Bomb(angle),
                Missile::Rainbow => Command::Rainbow(angle),
            }),
            Intent::Swap => Output::Command(Command::Swap),
            Intent::Step(target) => {
                audio::play(sounds::STEP, 1.0 + f32::from(target.cell.column()) / 11.0);
                Output::Aimed(target)
            }
            Intent::Refuse(at) => {
                self.show.board.timeline.play(steps::refusal(at * UNIT, self.show.is_calm));
                return None;
            }
        })
    }
}

impl Scene for TrailScene {
    const SHEET: Point = sheet::SIZE;

    type Rules = Round;
    type Props = Props;
    type Output = Output;

    fn new(props: Props, output: Callback<Output>) -> Self {
        Self { props, output, round: None, aim: Aim::default(), show: Show::of(None) }
    }

    fn set_props(&mut self, props: Props) {
        if !props.is_running {
            self.aim.release();
        }
        self.props = props;
    }

    fn show(&mut self, round: Option<&Rc<Round>>) {
        self.round = round.cloned();
        (self.show, self.aim) = (Show::of(round.map(Rc::as_ref)), Aim::default());
        round.inspect(|round| self.aim.find_targets(round));
    }

    fn play(&mut self, round: &Rc<Round>, events: &[Event]) {
        self.show.play(events, &|key, amount| self.props.text.count(key, amount));
        if self.round.replace(round.clone()).as_ref() != Some(round) {
            self.aim.find_targets(round);
        }
    }

    fn logical_width(_: Point, _: f64) -> f64 {
        WIDTH
    }

    fn input(&mut self, input: Input) -> bool {
        let Some(round) = self.round.clone() else { return false };
        let output = match input {
            Input::KeyDown(Key::Character('s')) => Some(Output::Command(Command::Swap)),
            Input::KeyDown(Key::Character('b')) => Some(Output::Arm(PowerUp::Bomb)),
            Input::KeyDown(Key::Character('r')) => Some(Output::Arm(PowerUp::Rainbow)),
            Input::KeyDown(Key::Character(_)) | Input::KeyUp(_) | Input::OtherFinger(_) => {
                return false;
            }
            Input::KeyDown(key) => {
                self.aim.press(key, &round).and_then(|intent| self.carry_out(intent, &round))
            }
            Input::Pointer(pointer) => {
                let before = self.aim.highlights();
                let intent = self.aim.point(pointer, &round, self.show.board.top / UNIT);
                // A mouse that wanders within one cell changes nothing, and so draws nothing.
                if intent.is_none() && self.aim.highlights() == before {
                    return false;
                }
                intent.and_then(|intent| self.carry_out(intent, &round))
            }
        };
        if let Some(output) = output {
            if let Output::Command(command) = output {
                self.apply_locally(command, Round::clone(&round));
            }
            self.output.emit(output);
        }
        true
    }

    fn advance(&mut self, elapsed_ms: f64) -> Pace {
        self.show.advance(elapsed_ms);
        self.show.board.play_sounds();
        if std::mem::replace(&mut self.props.shown, self.show.shown) != self.show.shown {
            self.output.emit(Output::Shown(self.show.shown));
        }
        Pace::full_if(!self.show.board.timeline.is_idle())
    }

    fn draw(&mut self, frame: &mut Frame) {
        self.show.is_calm = frame.is_calm;
        if let Some(round) = &self.round {
            draw::draw(frame, &self.show, &self.aim, missile(self.props.armed, round));
        }
    }

    fn draw_plain_sheet(frame: &mut Frame) {
        sheet::draw_plain(frame);
    }
}
