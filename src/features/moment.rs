//! Follows a game from outside it.

use crate::components::featured::Featured;
use crate::shell::use_game::{Stored, use_selected};
use arcade_rules::Rules;
use arcade_rules::share::Shared;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub enum Moment<R> {
    /// The game has not said yet.
    Opening,
    NoRound,
    /// With the turns so far.
    Playing(u32),
    /// The player has seen it end.
    Ended(Rc<R>),
}

fn moment_of<G: Featured>(model: &G) -> Moment<G::Rules> {
    match model.current_round() {
        None => Moment::NoRound,
        Some(round) if round.summary().outcome.is_none() || model.is_animating() => {
            Moment::Playing(round.turn())
        }
        Some(round) => Moment::Ended(round.clone()),
    }
}

#[hook]
pub fn use_moment<G: Featured>(stored: &Rc<Stored<G>>) -> Moment<G::Rules> {
    use_selected(stored, moment_of).unwrap_or(Moment::Opening)
}

/// The round from the instant that it has an outcome, which the player may not wait to see.
#[hook]
pub fn use_decided<G: Featured>(stored: &Rc<Stored<G>>) -> Option<Rc<G::Rules>> {
    let decided = |model: &G| {
        model.current_round().filter(|round| round.summary().outcome.is_some()).cloned()
    };
    use_selected(stored, decided).flatten()
}
