//! The front page, which is a download of its own.

use super::route::Route;
use crate::components::lazy::{Lazy, View, use_lazy};
use crate::components::{Menu, MenuCard};
use crate::games::{self, GAMES, GameEntry, Mount};
use crate::shell::context::{use_player, use_services, use_text};
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use yew::prelude::*;
use yew_router::hooks::use_route;

#[wasm_split(menu, fallible)]
pub fn load() -> Result<View<()>, SplitLoaderError> {
    Ok(|()| html! { <MenuPage /> })
}

#[component]
fn MenuPage() -> Html {
    let (text, services, player) = (use_text(), use_services(), use_player());
    let standings = games::standings(&services, player.as_deref(), &text);
    // Fixed, so that a game is not stopped while it stores the answer to its last request.
    let senders = use_memo((), |()| {
        let games = GAMES.iter().zip(&standings);
        games
            .filter_map(|(game, standing)| standing.has_pending.then_some(game))
            .collect::<Vec<_>>()
    });
    use_effect_with((), move |()| services.announce_playable());

    let here = use_route::<Route>().unwrap_or_default();
    let cards = GAMES.iter().zip(standings).map(|(game, standing)| MenuCard {
        to: here.link_to(Some(game.name)),
        name: game.name,
        progress: standing.progress,
    });
    html! {
        <>
            <Menu<Route> cards={cards.collect::<Vec<_>>()} />
            for &game in senders.iter() {
                <PendingSender key={game.name} {game} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct PendingSenderProps {
    game: &'static GameEntry,
}

/// Fetches a game that has requests pending, and runs it unseen.
#[component]
fn PendingSender(props: &PendingSenderProps) -> Html {
    match use_lazy(props.game.load, true) {
        Lazy::Ready(view) => view(Mount::Background),
        Lazy::Loading | Lazy::Failed(_) => html! {},
    }
}
