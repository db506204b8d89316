//! The canvas: turns input into commands, and the rules' events into motion.

mod aim;
mod draw;
mod effect;
pub mod sheet;
mod show;
pub mod sounds;
mod timeline;

pub use show::Shown;

use crate::platform::audio;
use crate::platform::input::{Input, Key};
use crate::platform::text::Text;
use crate::render::Scene;
use crate::render::frames::Pace;
use crate::render::surface::{Surface, progress};
use aim::{Aim, Intent};
use arcade_rules::hex::{COLUMNS, Point};
use arcade_rules::trail::{Command, Event, Missile, PowerUp, Round, Target};
use effect::Effect;
use effect::Kind;
use show::Show;
use std::rc::Rc;
use yew::Callback;

/// Logical units to one bubble's diameter.
const UNIT: f64 = 40.0;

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
    fn anticipate(&mut self, command: Command, mut round: Round) {
        if round.apply(command).is_ok() {
            self.aim.survey(&round);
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
                audio::play(sounds::REFUSE, 1.0);
                self.show.add(0.0, at, Kind::Refusal);
                return None;
            }
        })
    }
}

impl Scene for TrailScene {
    type Rules = Round;
    type Props = Props;
    type Output = Output;

    fn new(props: Props, output: Callback<Output>) -> Self {
        Self { props, output, round: None, aim: Aim::default(), show: Show::default() }
    }

    fn set_props(&mut self, props: Props) {
        if !props.is_running {
            self.aim.let_go();
        }
        self.props = props;
    }

    fn show(&mut self, round: Option<&Rc<Round>>) {
        self.round = round.cloned();
        if let Some(round) = round {
            (self.show, self.aim) = (Show::of(round), Aim::default());
            self.aim.survey(round);
        }
    }

    fn play(&mut self, round: &Rc<Round>, events: &[Event]) {
        self.show.play(events, &|key, amount| self.props.text.count(key, amount));
        if self.round.replace(round.clone()).as_ref() != Some(round) {
            self.aim.survey(round);
        }
    }

    fn logical_width(&self, _: Point, _: f64) -> f64 {
        f64::from(COLUMNS) * UNIT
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
                let before = self.aim.looks();
                let intent = self.aim.point(pointer, &round, self.show.top_y);
                // A mouse that wanders within one cell changes nothing, and so draws nothing.
                if intent.is_none() && self.aim.looks() == before {
                    return false;
                }
                intent.and_then(|intent| self.carry_out(intent, &round))
            }
        };
        if let Some(output) = output {
            if let Output::Command(command) = output {
                self.anticipate(command, Round::clone(&round));
            }
            self.output.emit(output);
        }
        true
    }

    fn advance(&mut self, elapsed_ms: f64) -> Pace {
        if self.round.is_none() {
            return Pace::Still;
        }
        let is_moving = self.show.advance(elapsed_ms);
        for (notes, pitch) in self.show.sounds.drain(..) {
            audio::play(notes, pitch);
        }
        if std::mem::replace(&mut self.props.shown, self.show.shown) != self.show.shown {
            self.output.emit(Output::Shown(self.show.shown));
        }
        match is_moving {
            true if self.show.effects.iter().any(Effect::is_quick) => Pace::Brisk,
            true => Pace::Gentle,
            false => Pace::Still,
        }
    }

    fn draw(&mut self, surface: &Surface, with_flourishes: bool) {
        let Self { show, aim, round: Some(round), props, .. } = self else { return };
        show.is_calm = !with_flourishes;
        draw::Picture { surface, show, aim, missile: missile(props.armed, round) }.draw();
    }
}
