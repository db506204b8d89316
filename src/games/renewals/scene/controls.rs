//! What the pointer and the keys mean.

use super::super::attention::{deepest, neighbour, opens_actions};
use super::super::model::{Action, Dialog, Model};
use super::chart::Chart;
use super::effect::Effect;
use super::sounds;
use crate::components::pause::PauseChange;
use crate::platform::audio;
use crate::platform::input::{Input, Key, Phase, Pointer};
use arcade_rules::renewals::{Command, Mode, Round};
use yew::Callback;

const HOLD_MS: f64 = 350.0;
/// The click that follows a finger's lift must not land on the actions that it opens.
const AFTER_LIFT_MS: f64 = 60.0;

/// A press that may yet become more than a check-in.
#[derive(Clone, Copy)]
enum Press {
    /// In Classic, it boosts if it lasts.
    Held {
        customer: usize,
        for_ms: f64,
    },
    /// In Advanced, it opens the actions when it ends.
    Opening {
        customer: usize,
    },
    Lifted {
        customer: usize,
        for_ms: f64,
    },
}

pub struct Controls {
    dispatch: Callback<Action>,
    press: Option<Press>,
}

impl Controls {
    pub fn new(dispatch: Callback<Action>) -> Self {
        Self { dispatch, press: None }
    }

    pub fn let_go(&mut self) {
        self.press = None;
    }

    pub fn is_pressed(&self) -> bool {
        self.press.is_some()
    }

    /// Says whether the input was used.
    pub fn take(&mut self, input: Input, model: &Model, chart: &mut Chart) -> bool {
        let Some(round) = model.round() else { return false };
        let action = match input {
            Input::Pointer(pointer) => match pointer.phase {
                Phase::Down => self.press_down(pointer, model, round, chart),
                Phase::Move => None,
                Phase::Up | Phase::Cancel => {
                    self.lift(pointer.phase);
                    None
                }
            },
            Input::OtherFinger(at) => {
                chart.pick(round, at, true).map(|index| Action::Play(Command::Contact(index)))
            }
            Input::KeyDown(key) => press_key(key, model, round, chart),
            Input::KeyUp(_) => None,
        };
        action.map(|action| self.dispatch.emit(action)).is_some()
    }

    /// Says whether the clock must wait for a customer's actions to open.
    pub fn advance(&mut self, elapsed_ms: f64, round: &Round) -> bool {
        let action = match &mut self.press {
            None => return false,
            Some(Press::Opening { .. }) => return true,
            Some(Press::Held { customer, for_ms }) => {
                *for_ms += elapsed_ms;
                if *for_ms < HOLD_MS || round.boost_wait_days() > 0 {
                    return false;
                }
                Action::Play(Command::Boost(*customer))
            }
            Some(Press::Lifted { customer, for_ms }) => {
                *for_ms += elapsed_ms;
                if *for_ms < AFTER_LIFT_MS {
                    return true;
                }
                Action::Open(Dialog::Actions(*customer))
            }
        };
        self.press = None;
        self.dispatch.emit(action);
        true
    }

    fn lift(&mut self, phase: Phase) {
        self.press = match (phase, self.press) {
            (Phase::Up, Some(Press::Opening { customer })) => {
                Some(Press::Lifted { customer, for_ms: 0.0 })
            }
            _ => None,
        };
    }

    fn press_down(
        &mut self,
        pointer: Pointer,
        model: &Model,
        round: &Round,
        chart: &mut Chart,
    ) -> Option<Action> {
        let is_classic = round.mode() == Mode::Classic;
        let is_check_in = is_classic && !pointer.is_alternate && !model.is_armed;
        let customer = chart.pick(round, pointer.at, is_check_in)?;
        if pointer.is_alternate {
            return Some(boost(round, customer, chart));
        }
        if opens_actions(round, customer) {
            self.press = Some(Press::Opening { customer });
            return Some(Action::Play(Command::Contact(customer)));
        }
        self.press = is_check_in.then_some(Press::Held { customer, for_ms: 0.0 });
        Some(Action::Tap(customer))
    }
}

fn press_key(key: Key, model: &Model, round: &Round, chart: &mut Chart) -> Option<Action> {
    let chosen = model.chosen.filter(|&index| round.customers()[index].is_active());
    let lowest = || {
        let any = || round.active().max_by_key(|(_, customer)| customer.days_since_contact);
        deepest(round).or_else(any).map(|(index, _)| Action::Choose(index))
    };
    match (key, chosen) {
        (Key::Escape | Key::Character('p'), _) => Some(Action::Pause(PauseChange::Choose)),
        (Key::Left | Key::Right, _) => {
            neighbour(round, chosen, key == Key::Right).map(Action::Choose)
        }
        (Key::Up, _) => {
            let reddest = round.active().min_by_key(|(_, customer)| customer.health);
            reddest.map(|(index, _)| Action::Choose(index))
        }
        (Key::Down, _) | (Key::Space | Key::Enter | Key::Character('b'), None) => lowest(),
        (Key::Space, Some(index)) => Some(Action::Play(Command::Contact(index))),
        (Key::Enter, Some(index)) => Some(Action::Tap(index)),
        (Key::Character('b'), Some(index)) => Some(boost(round, index, chart)),
        _ => None,
    }
}

/// A boost that cannot be given is still a check-in.
fn boost(round: &Round, customer: usize, chart: &mut Chart) -> Action {
    if round.check(Command::Boost(customer)).is_ok() {
        return Action::Play(Command::Boost(customer));
    }
    if round.mode() == Mode::Classic {
        chart.add(Effect::not_ready(customer));
        audio::play(sounds::REFUSED, 1.0);
    }
    Action::Play(Command::Contact(customer))
}
