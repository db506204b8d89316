//! The canvas: turns input into commands, and the rules' events into motion.

mod aim;
mod draw;
mod effect;
pub mod sheet;
mod show;
pub mod sounds;
mod timeline;

pub use show::Shown;

use super::model::{Action, Model};
use super::narration;
use crate::components::pause::PauseChange;
use crate::components::stage::Scene;
use crate::platform::audio;
use crate::platform::frames::Pace;
use crate::platform::input::{Input, Key};
use crate::platform::surface::{Surface, progress};
use crate::platform::text::count;
use aim::{Aim, Intent};
use arcade_rules::hex::{COLUMNS, Point};
use arcade_rules::trail::{Command, Missile, PowerUp, Round};
use effect::Effect;
use effect::Kind;
use show::Show;
use std::rc::Rc;
use yew::Callback;

/// Logical units to one bubble's diameter.
const UNIT: f64 = 40.0;

pub struct TrailScene {
    dispatch: Callback<Action>,
    /// As the rules have it. Aiming uses this, and so never waits for the show.
    round: Option<Rc<Round>>,
    missile: Missile,
    aim: Aim,
    show: Show,
    is_running: bool,
    has_had_frame: bool,
    staging: u32,
    /// How many of the model's scripts the show has been given.
    played: usize,
    reported: Shown,
}

impl TrailScene {
    pub fn new(dispatch: Callback<Action>) -> Self {
        Self {
            dispatch,
            round: None,
            missile: Missile::Bomb,
            aim: Aim::default(),
            show: Show::default(),
            is_running: false,
            has_had_frame: false,
            staging: 0,
            played: 0,
            reported: Shown::default(),
        }
    }

    pub fn follow(&mut self, model: &Model) {
        (self.is_running, self.reported) = (model.is_running(), model.shown);
        let before = std::mem::replace(&mut self.round, model.round.clone());
        let Some(round) = &model.round else { return };
        self.missile = model.missile(round);
        let is_new = std::mem::replace(&mut self.staging, model.staging) != model.staging;
        if is_new {
            (self.show, self.aim) = (Show::of(round), Aim::default());
            self.played = model.scripts.len();
        }
        for script in model.scripts.iter().skip(self.played) {
            self.show.play(script, &|key, amount| count(key, amount));
        }
        self.played = model.scripts.len();
        if is_new || before.is_none_or(|before| before.commands_text() != round.commands_text()) {
            self.aim.survey(round);
        }
        if !self.is_running {
            self.aim.let_go();
        }
    }

    /// The next tap may come before the new state does, and must not aim at the old board.
    fn anticipate(&mut self, command: Command, mut round: Round) {
        if round.apply(command).is_ok() {
            self.aim.survey(&round);
            self.missile = Missile::Colour(round.hand().current);
            self.round = Some(Rc::new(round));
        }
    }

    fn carry_out(&mut self, intent: Intent, round: &Round) -> Option<Action> {
        Some(match intent {
            Intent::Throw(angle) => Action::Play(match self.missile {
                Missile::Colour(_) => Command::Throw(angle),
                Missile::Bomb => Command::Bomb(angle),
                Missile::Rainbow => Command::Rainbow(angle),
            }),
            Intent::Swap => Action::Play(Command::Swap),
            Intent::Step(target) => {
                audio::play(sounds::STEP, 1.0 + f32::from(target.cell.column()) / 11.0);
                Action::Aimed(narration::target(target, round.board(), self.missile))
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
    fn logical_width(&self, _: Point) -> f64 {
        f64::from(COLUMNS) * UNIT
    }

    fn input(&mut self, input: Input) -> bool {
        let Some(round) = self.round.clone().filter(|_| self.is_running) else { return false };
        let action = match input {
            Input::KeyDown(Key::Escape | Key::Character('p')) => {
                Some(Action::Pause(PauseChange::Choose))
            }
            Input::KeyDown(Key::Character('s')) => Some(Action::Play(Command::Swap)),
            Input::KeyDown(Key::Character('b')) => Some(Action::Arm(PowerUp::Bomb)),
            Input::KeyDown(Key::Character('r')) => Some(Action::Arm(PowerUp::Rainbow)),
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
        if let Some(action) = action {
            if let Action::Play(command) = action {
                self.anticipate(command, Round::clone(&round));
            }
            self.dispatch.emit(action);
        }
        true
    }

    fn advance(&mut self, elapsed_ms: f64) -> Pace {
        if !std::mem::replace(&mut self.has_had_frame, true) {
            self.dispatch.emit(Action::OnShow);
        }
        if self.round.is_none() {
            return Pace::Still;
        }
        let is_moving = self.show.advance(elapsed_ms);
        for (notes, pitch) in self.show.sounds.drain(..) {
            audio::play(notes, pitch);
        }
        if std::mem::replace(&mut self.reported, self.show.shown) != self.show.shown {
            self.dispatch.emit(Action::Shown(self.show.shown));
        }
        match is_moving {
            true if self.show.effects.iter().any(Effect::is_quick) => Pace::Brisk,
            true => Pace::Gentle,
            false => Pace::Still,
        }
    }

    fn draw(&mut self, surface: &Surface, with_flourishes: bool) {
        let Self { show, aim, missile, .. } = self;
        show.is_calm = !with_flourishes;
        draw::Picture { surface, show, aim, missile: *missile }.draw();
    }
}
