//! Joins a running game to the server, with code that is fetched after the first download.

use super::claims::Claims;
use crate::platform::runtime::Browser;
use crate::shell::api::Api;
use crate::shell::claim::TakeOver;
use crate::shell::context::{use_identity, use_services};
use crate::shell::dispatch::Dispatch;
use crate::shell::state::{GameState, Message};
use crate::shell::sync::{Connection, Synced};
use crate::shell::use_game::Stored;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties)]
pub struct SyncProps<G: GameState> {
    pub stored: Rc<Stored<G>>,
    pub dispatch: Dispatch<G>,
    /// Whether the game is on the screen, and so may ask its player things.
    pub is_seen: bool,
}

impl<G: GameState> PartialEq for SyncProps<G> {
    fn eq(&self, other: &Self) -> bool {
        self.dispatch == other.dispatch
    }
}

/// What a game's `LOAD_SYNC` gives.
pub fn view<G: Synced + TakeOver>(props: SyncProps<G>) -> Html {
    html! { <ServerSync<G> ..props /> }
}

#[component]
fn ServerSync<G: Synced + TakeOver>(props: &SyncProps<G>) -> Html {
    let (services, identity) = (use_services(), use_identity());
    let (stored, dispatch) = (props.stored.clone(), props.dispatch.clone());
    use_effect_with((), move |()| {
        let on_update = move |update| dispatch.message(Message::Update(update));
        let connection = Connection::new(Api::of(&services), Rc::new(Browser), on_update.into());
        stored.latest.borrow().iter().for_each(|model| connection.follow(model));
        let subscription = stored.changes.subscribe(move |model| connection.follow(model));
        || drop(subscription)
    });
    html! {
        if let Some(player) = identity.confirmed().filter(|_| props.is_seen) {
            <Claims<G> player={player.clone()} stored={props.stored.clone()} dispatch={props.dispatch.clone()} />
        }
    }
}
