//! The front page.

use super::entry::{GameEntry, Mount};
use super::games;
use super::placeholder::use_title;
use super::route::Route;
use crate::components::lazy::{Lazy, View, use_lazy};
use crate::components::{Menu, MenuCard};
use crate::features::{MenuFeatures, ask_for_daily};
use crate::platform::split::{SplitLoaderError, wasm_split};
use crate::shell::context::{use_player, use_services, use_text};
use yew::prelude::*;
use yew_router::hooks::{use_navigator, use_route};

/// Its view takes a callback for the names of the games whose daily round is done today.
#[wasm_split(menu_features, fallible)]
fn load_features() -> Result<View<Callback<Vec<String>>>, SplitLoaderError> {
    Ok(|on_done| html! { <Features {on_done} /> })
}

#[derive(PartialEq, Properties)]
struct FeaturesProps {
    on_done: Callback<Vec<String>>,
}

#[component]
fn Features(props: &FeaturesProps) -> Html {
    let (services, player) = (use_services(), use_player());
    let games = use_memo((), |()| games::summaries(&services, player.as_deref()));
    html! { <MenuFeatures {games} on_done={&props.on_done} /> }
}

#[component]
pub fn MenuPage() -> Html {
    use_title("arcade");
    let (text, services, player) = (use_text(), use_services(), use_player());
    let status =
        |game| Some((game, games::save_status(game, &services, player.as_deref(), &text)?));
    let statuses: Vec<_> = games::listed().into_iter().filter_map(status).collect();
    // Fixed, so that a game is not stopped while it stores the answer to its last request.
    let senders = use_memo((), |()| {
        statuses
            .iter()
            .filter_map(|(game, status)| status.has_pending.then_some(*game))
            .collect::<Vec<_>>()
    });
    use_effect_with((), move |()| services.announce_playable());

    let features = use_lazy(|| Box::pin(load_features()), false);
    let done = use_state_eq(Vec::<String>::new);
    let on_done = use_callback(done.setter(), |games, done| done.set(games));

    let here = use_route::<Route>().unwrap_or_default();
    let navigator = use_navigator();
    let play_daily = |route: Route| {
        let navigator = navigator.clone();
        Callback::from(move |()| {
            navigator.as_ref().inspect(|navigator| navigator.push(&route));
            ask_for_daily();
        })
    };
    let cards = statuses.into_iter().map(|(game, status)| MenuCard {
        to: here.link_to(Some(game.name)),
        name: game.name,
        progress: status.progress,
        on_daily: play_daily(here.link_to(Some(game.name))),
        is_done: done.iter().any(|name| name == game.name),
    });
    html! {
        <>
            <Menu<Route> cards={cards.collect::<Vec<_>>()}>
                if let Lazy::Ready(view) = features {
                    {view(on_done)}
                }
            </Menu<Route>>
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
