//! How far a game's round has come, for components outside the game.

use crate::components::featured::Featured;
use crate::shell::use_game::{Stored, use_selected};
use arcade_rules::Rules;
use arcade_rules::share::Shared;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub enum Phase<R> {
    /// The game has not opened yet.
    Opening,
    NoRound,
    /// With the turns so far.
    Playing(u32),
    /// The player has seen it end.
    Ended(Rc<R>),
}

fn phase_of<G: Featured>(model: &G) -> Phase<G::Rules> {
    match model.current_round() {
        None => Phase::NoRound,
        Some(round) if round.summary().outcome.is_none() || model.is_animating() => {
            Phase::Playing(round.turn())
        }
        Some(round) => Phase::Ended(round.clone()),
    }
}

#[hook]
pub fn use_phase<G: Featured>(stored: &Rc<Stored<G>>) -> Phase<G::Rules> {
    use_selected(stored, phase_of).unwrap_or(Phase::Opening)
}

/// The round from the instant that it has an outcome, which the player may not wait to see.
#[hook]
pub fn use_decided<G: Featured>(stored: &Rc<Stored<G>>) -> Option<Rc<G::Rules>> {
    let decided = |model: &G| {
        model.current_round().filter(|round| round.summary().outcome.is_some()).cloned()
    };
    use_selected(stored, decided).flatten()
}
