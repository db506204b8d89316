use super::game::Game;
use super::lazy::{Lazy, use_lazy};
use super::sync::SyncProps;
use crate::shell::context::use_services;
use crate::shell::outbox::Outbox;
use yew::prelude::*;

/// The game's link to the server, once its code has come.
#[hook]
pub fn use_sync<G: Game>(model: &G, props: SyncProps<G>) -> Html {
    let shell = model.shell();
    let is_playable = use_services().is_playable.get();
    let is_needed = is_playable && shell.player.is_some() && shell.save.outbox.len() > 0;
    match use_lazy(G::LOAD_SYNC, is_needed) {
        Lazy::Ready(view) if !shell.is_side_round => view(props),
        _ => html! {},
    }
}
