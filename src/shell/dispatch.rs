use super::pause::PauseChange;
use super::state::{Change, GameState, Message, State};
use yew::prelude::*;

/// Sends actions to a game's reducer. It never changes, so it never causes a render.
#[derive(Clone)]
pub struct Dispatch<G: GameState>(pub(super) UseReducerDispatcher<State<G>>);

impl<G: GameState> PartialEq for Dispatch<G> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<G: GameState> Dispatch<G> {
    pub fn action(&self, action: G::Action) {
        self.message(Message::Action(action));
    }

    pub fn message(&self, message: Message<G>) {
        self.0.dispatch(Change::Message(message));
    }

    /// A callback that sends `action`.
    pub fn on(&self, action: G::Action) -> Callback<()> {
        self.on_message(Message::Action(action))
    }

    pub fn on_message(&self, message: Message<G>) -> Callback<()> {
        let dispatch = self.clone();
        Callback::from(move |()| dispatch.message(message.clone()))
    }

    pub fn on_pause(&self, change: PauseChange) -> Callback<()> {
        self.on_message(Message::Pause(change))
    }
}

/// The [`Dispatch`] of the game that this component is in.
#[hook]
pub fn use_dispatch<G: GameState>() -> Dispatch<G> {
    use_context().expect("a game's components are inside its GameCanvas")
}
