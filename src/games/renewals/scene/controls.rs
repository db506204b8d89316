//! What the pointer and the keys mean.

use super::super::attention::{deepest, neighbour, opens_actions};
use super::chart::Chart;
use super::effect::Effects;
use super::props::{Output, Props};
use super::sounds;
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
    output: Callback<Output>,
    press: Option<Press>,
}

impl Controls {
    pub fn new(output: Callback<Output>) -> Self {
        Self { output, press: None }
    }

    pub fn release(&mut self) {
        self.press = None;
    }

    /// Says whether the input was used.
    pub fn take(
        &mut self,
        input: Input,
        props: &Props,
        round: &Round,
        chart: &Chart,
        effects: &mut Effects,
    ) -> bool {
        let output = match input {
            Input::Pointer(pointer) => match pointer.phase {
                Phase::Down => self.press_down(pointer, props, round, chart, effects),
                Phase::Move => None,
                Phase::Up | Phase::Cancel => {
                    self.lift(pointer.phase);
                    None
                }
            },
            Input::OtherFinger(at) => {
                chart.pick(round, at, true).map(|index| Output::Command(Command::Contact(index)))
            }
            Input::KeyDown(key) => press_key(key, props, round, chart, effects),
            Input::KeyUp(_) => None,
        };
        output.map(|output| self.output.emit(output)).is_some()
    }

    /// Says whether the clock must wait for a customer's actions to open.
    pub fn advance(&mut self, elapsed_ms: f64, round: &Round) -> bool {
        let output = match &mut self.press {
            None => return false,
            Some(Press::Opening { .. }) => return true,
            Some(Press::Held { customer, for_ms }) => {
                *for_ms += elapsed_ms;
                if *for_ms < HOLD_MS || round.boost_wait_days() > 0 {
                    return false;
                }
                Output::Command(Command::Boost(*customer))
            }
            Some(Press::Lifted { customer, for_ms }) => {
                *for_ms += elapsed_ms;
                if *for_ms < AFTER_LIFT_MS {
                    return true;
                }
                Output::OpenActions(*customer)
            }
        };
        self.press = None;
        self.output.emit(output);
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
        props: &Props,
        round: &Round,
        chart: &Chart,
        effects: &mut Effects,
    ) -> Option<Output> {
        let is_classic = round.mode() == Mode::Classic;
        let is_check_in = is_classic && !pointer.is_alternate && !props.is_armed;
        let customer = chart.pick(round, pointer.at, is_check_in)?;
        if pointer.is_alternate {
            return Some(boost(props, round, customer, chart, effects));
        }
        if opens_actions(round, customer) {
            self.press = Some(Press::Opening { customer });
            return Some(Output::Command(Command::Contact(customer)));
        }
        self.press = is_check_in.then_some(Press::Held { customer, for_ms: 0.0 });
        Some(Output::Tap(customer))
    }
}

fn press_key(
    key: Key,
    props: &Props,
    round: &Round,
    chart: &Chart,
    effects: &mut Effects,
) -> Option<Output> {
    let chosen = props.chosen.filter(|&index| round.customers()[index].is_active());
    let lowest = || {
        let any = || round.active().max_by_key(|(_, customer)| customer.days_since_contact);
        deepest(round).or_else(any).map(|(index, _)| Output::Choose(index))
    };
    match (key, chosen) {
        (Key::Left | Key::Right, _) => {
            neighbour(round, chosen, key == Key::Right).map(Output::Choose)
        }
        (Key::Up, _) => {
            let reddest = round.active().min_by_key(|(_, customer)| customer.health);
            reddest.map(|(index, _)| Output::Choose(index))
        }
        (Key::Down, _) | (Key::Space | Key::Enter | Key::Character('b'), None) => lowest(),
        (Key::Space, Some(index)) => Some(Output::Command(Command::Contact(index))),
        // A tap would only check in with a customer who is sinking, and Space does that.
        (Key::Enter, Some(index)) if round.mode() == Mode::Advanced => {
            Some(Output::OpenActions(index))
        }
        (Key::Enter, Some(index)) => Some(Output::Tap(index)),
        (Key::Character('b'), Some(index)) => Some(boost(props, round, index, chart, effects)),
        _ => None,
    }
}

/// A boost that cannot be given is still a check-in.
fn boost(
    props: &Props,
    round: &Round,
    customer: usize,
    chart: &Chart,
    effects: &mut Effects,
) -> Output {
    if round.check(Command::Boost(customer)).is_ok() {
        return Output::Command(Command::Boost(customer));
    }
    if round.mode() == Mode::Classic {
        effects.mark_not_ready(chart, &props.text, customer);
        audio::play(sounds::REFUSED, 1.0);
    }
    Output::Command(Command::Contact(customer))
}
