//! Follows a game from outside it.

use crate::components::featured::Featured;
use crate::shell::use_game::Stored;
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

/// `stored` must be the same each time.
#[hook]
pub fn use_moment<G: Featured>(stored: &Rc<Stored<G>>) -> Moment<G::Rules> {
    let moment =
        use_state_eq(|| stored.latest.borrow().as_deref().map_or(Moment::Opening, moment_of));
    let setter = moment.setter();
    use_memo((), |()| stored.changes.subscribe(move |model| setter.set(moment_of(&**model))));
    (*moment).clone()
}
