//! The whole arcade. A game's page opens without the router, which is a tenth of its download.

use super::editor::{self, EditorPage};
use super::entry::{GameEntry, Mount};
use super::games::GAMES;
use super::placeholder::{show, use_title};
use super::router::{self, RoutesProps};
use crate::components::Page;
use crate::components::lazy::{Lazy, use_lazy};
use crate::platform::{js, page};
use crate::shell::context::ShellProvider;
use gloo::utils::window;
use yew::prelude::*;

#[component]
pub fn Arcade() -> Html {
    html! {
        <ShellProvider>
            if page::name() == editor::NAME {
                <Page><EditorPage /></Page>
            } else {
                <Pages />
            }
        </ShellProvider>
    }
}

#[component]
fn Pages() -> Html {
    let game = use_state_eq(|| GAMES.iter().find(|game| game.name == page::name()));
    // From a press of Home until the router has followed it.
    let is_leaving = use_state_eq(|| false);
    // Once the address has left the game that the page opened on, the router stays.
    let has_router = use_state_eq(|| game.is_none());
    let wants_router = has_router.setter();
    use_memo((), |()| {
        let opened = page::address();
        js::listen(&window(), "popstate", move |_| {
            if page::address() != opened {
                wants_router.set(true);
            }
        })
    });
    let setters = (game.setter(), is_leaving.setter(), has_router.setter());
    let on_game = use_callback(setters.clone(), |routed, (game, is_leaving, _)| {
        game.set(routed);
        is_leaving.set(false);
    });
    let go_home = use_callback(setters, |(), (game, is_leaving, has_router)| {
        game.set(None);
        has_router.set(true);
        is_leaving.set(true);
    });
    let has_home = !page::is_embed() && (game.is_none() || page::games().len() > 1);
    html! {
        <Page go_home={has_home.then_some(go_home)}>
            if let Some(game) = *game {
                <GamePart key={game.name} {game} />
            }
            if *has_router {
                <RouterPart is_in_game={game.is_some()} wants_home={*is_leaving} {on_game} />
            }
        </Page>
    }
}

#[derive(PartialEq, Properties)]
struct RouterPartProps {
    is_in_game: bool,
    wants_home: bool,
    on_game: Callback<Option<&'static GameEntry>>,
}

#[component]
fn RouterPart(props: &RouterPartProps) -> Html {
    let routes = use_lazy(|| Box::pin(router::load()), true);
    if props.is_in_game && !matches!(routes, Lazy::Ready(_)) {
        return html! {};
    }
    let on_game = props.on_game.clone();
    show("arcade", routes, RoutesProps { wants_home: props.wants_home, on_game })
}

#[derive(PartialEq, Properties)]
struct GamePartProps {
    game: &'static GameEntry,
}

#[component]
fn GamePart(props: &GamePartProps) -> Html {
    use_title(props.game.name);
    show(props.game.name, use_lazy(props.game.load, true), Mount::Screens)
}
