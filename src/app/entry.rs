//! What the arcade knows of a game before its code has come.

use super::game_page::{GamePage, Listed};
use crate::components::Game;
use crate::components::lazy::Load;
use crate::components::sync::SyncProps;
use crate::components::use_sync::use_sync;
use crate::platform::text::Text;
use crate::shell::outbox::Outbox;
use crate::shell::save::Save;
use crate::shell::services::Services;
use crate::shell::use_game::{Source, use_game};
use yew::prelude::*;

pub struct GameEntry {
    pub name: &'static str,
    pub load: Load<Mount>,
}

impl PartialEq for GameEntry {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

#[derive(Clone, Copy)]
pub enum Mount {
    Screens,
    /// Only its reducer, which sends what is pending.
    Background,
}

pub fn view<G: Listed>(mount: Mount) -> Html {
    match mount {
        Mount::Screens => html! { <GamePage<G> /> },
        Mount::Background => html! { <Background<G> /> },
    }
}

#[component]
fn Background<G: Game>() -> Html {
    let source = use_memo((), |()| Source::new(None, Box::new(G::open)));
    let ((model, dispatch), stored) = (use_game(&source), source.stored.clone());
    use_sync(&*model, SyncProps { stored, dispatch, is_seen: false })
}

/// What the menu reads from a game's save.
pub struct SaveStatus {
    pub progress: String,
    pub has_pending: bool,
}

pub fn save_status<G: Game>(services: &Services, player: Option<&str>, text: &Text) -> SaveStatus {
    let save = Save::<G>::peek_without_round(&services.saves, player);
    SaveStatus {
        progress: G::progress(&save.profile, text),
        has_pending: player.is_some() && save.outbox.len() > 0,
    }
}
