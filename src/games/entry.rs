//! What the arcade knows of a game before its code has come.

use crate::components::lazy::Load;
use crate::components::sync::SyncProps;
use crate::components::use_sync::use_sync;
use crate::components::{Game, GameCanvas};
use crate::platform::text::Text;
use crate::shell::outbox::Outbox;
use crate::shell::save::Save;
use crate::shell::services::Services;
use crate::shell::use_game::use_game;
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

pub fn view<G: Game>(mount: Mount) -> Html {
    match mount {
        Mount::Screens => html! { <GameCanvas<G> /> },
        Mount::Background => html! { <Background<G> /> },
    }
}

#[component]
fn Background<G: Game>() -> Html {
    let (model, dispatch, stored) = use_game(G::open);
    use_sync(&*model, SyncProps { stored, dispatch, is_seen: false })
}

/// What the menu reads from a game's save.
pub struct Standing {
    pub progress: String,
    pub has_pending: bool,
}

pub fn standing<G: Game>(services: &Services, player: Option<&str>, text: &Text) -> Standing {
    let save = Save::<G>::peek_without_round(&services.saves, player);
    Standing {
        progress: G::progress(&save.profile, text),
        has_pending: player.is_some() && save.outbox.len() > 0,
    }
}

/// Makes each game a download of its own, named as its folder. It is a macro because a split
/// point cannot be generic.
macro_rules! games {
    ($($game:ident,)+) => {
        pub(crate) const GAMES: &[GameEntry] = &[$({
            use crate::components::lazy::View;
            use wasm_split_helpers::{SplitLoaderError, wasm_split};

            #[wasm_split($game, fallible)]
            fn load() -> Result<View<Mount>, SplitLoaderError> {
                Ok(entry::view::<$game::Model>)
            }

            let name = <$game::Model as crate::shell::save::SavedGame>::NAME;
            GameEntry { name, load: || Box::pin(load()) }
        }),+];

        /// In the order of [`GAMES`], and apart from it, so that only the menu downloads this.
        pub(crate) fn standings(
            services: &crate::shell::services::Services,
            player: Option<&str>,
            text: &crate::platform::text::Text,
        ) -> Vec<entry::Standing> {
            vec![$(entry::standing::<$game::Model>(services, player, text)),+]
        }
    };
}
pub(super) use games;
