//! The list of games, and the parts of the download that each is split into.

use super::entry::{self, GameEntry, Mount};
use super::game_page::Listed;
use super::quests;
use crate::components::lazy::{Load, View};
use crate::features::{self, FeaturesProps, GameSummary, ScreenProps};
use crate::games;
use crate::platform::page;
use crate::platform::split::{SplitLoaderError, wasm_split};
use crate::platform::text::Text;
use crate::shell::save::SavedGame;
use crate::shell::services::Services;

/// The games that the operator's settings leave in, in the menu's order.
pub fn listed() -> Vec<&'static GameEntry> {
    page::games().iter().filter_map(|name| GAMES.iter().find(|game| game.name == name)).collect()
}

/// It is a macro because a split point cannot be generic.
macro_rules! games {
    ($($game:ident: $features:ident, $screens:ident, $view:path;)+) => {
        pub const GAMES: &[GameEntry] = &[$({
            #[wasm_split($game, fallible)]
            fn load() -> Result<View<Mount>, SplitLoaderError> {
                Ok(entry::view::<games::$game::Model>)
            }

            GameEntry { name: games::$game::Model::NAME, load: || Box::pin(load()) }
        }),+];

        /// Apart from [`GAMES`], through which an embed would reach every game's code.
        fn listed_names() -> Vec<&'static str> {
            let names = [$(games::$game::Model::NAME),+];
            page::games().iter().filter_map(|listed| names.into_iter().find(|name| name == listed)).collect()
        }

        $(impl Listed for games::$game::Model {
            const LOAD_FEATURES: Load<FeaturesProps<Self>> = {
                type Model = games::$game::Model;

                #[wasm_split($screens, fallible)]
                fn load_screens() -> Result<View<ScreenProps<Model>>, SplitLoaderError> {
                    Ok(|props| features::screen(props, listed_names()))
                }

                #[wasm_split($features, fallible)]
                fn load() -> Result<View<FeaturesProps<Model>>, SplitLoaderError> {
                    Ok(|props| yew::html! { <>{features::play_records(&props.source)}{$view(props, || Box::pin(load_screens()))}</> })
                }

                || Box::pin(load())
            };
        })+

        /// Apart from [`GAMES`], so that only the menu downloads this.
        pub fn save_status(game: &GameEntry, services: &Services, player: Option<&str>, text: &Text) -> Option<entry::SaveStatus> {
            $(if game.name == games::$game::Model::NAME {
                return Some(entry::save_status::<games::$game::Model>(services, player, text));
            })+
            None
        }

        /// Also apart from [`GAMES`]: only the menu's features download it.
        pub fn summaries(services: &Services, player: Option<&str>) -> Vec<GameSummary> {
            let listed = page::games();
            let summaries = [$(listed.iter().any(|name| name == games::$game::Model::NAME).then(|| GameSummary::of::<games::$game::Model>(services, player))),+];
            summaries.into_iter().flatten().collect()
        }
    };
}

// In the menu's order: each game's folder, the names of its features' two parts, and what shows them.
games! {
    coin_shooter: coin_shooter_features, coin_shooter_screens, features::view;
    trail: trail_features, trail_screens, quests::view;
    renewals: renewals_features, renewals_screens, features::view;
}
