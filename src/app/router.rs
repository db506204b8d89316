//! A route for each page. It is downloaded with the menu.

use super::entry::GameEntry;
use super::games;
use super::menu_page::MenuPage;
use super::placeholder::Placeholder;
use super::route::Route;
use crate::components::lazy::View;
use crate::platform::page;
use crate::platform::split::{SplitLoaderError, wasm_split};
use yew::prelude::*;
use yew_router::prelude::*;

#[derive(PartialEq, Properties)]
pub struct RoutesProps {
    pub wants_home: bool,
    /// Is given the game that the address names. Games are shown outside the router, so that one which
    /// was open before it came stays as it is.
    pub on_game: Callback<Option<&'static GameEntry>>,
}

#[wasm_split(menu, fallible)]
pub fn load() -> Result<View<RoutesProps>, SplitLoaderError> {
    Ok(|props| html! { <BrowserRouter><Routes ..props /></BrowserRouter> })
}

#[component]
fn Routes(props: &RoutesProps) -> Html {
    let (navigator, route) = (use_navigator(), use_route::<Route>().unwrap_or_default());
    // Carried from route to route.
    let language = use_memo((), |()| page::query("lang"));
    let on_game = props.on_game.clone();
    use_effect_with((route, props.wants_home), move |(route, wants_home)| {
        language.as_deref().and_then(|language| page::add_query("lang", language));
        if let Some(navigator) = navigator.filter(|_| *wants_home && !route.is_menu()) {
            navigator.push(&route.link_to(None));
        }
        // Answered at once: after a quick Back, the next render may find the same route again.
        on_game.emit(game_at(route).filter(|_| !*wants_home));
    });
    html! { <Switch<Route> render={switch} /> }
}

/// With only one game there is no menu.
fn game_at(route: &Route) -> Option<&'static GameEntry> {
    match games::listed()[..] {
        [only] if route.is_menu() => Some(only),
        ref listed => route.game().filter(|game| listed.contains(game)),
    }
}

fn switch(route: Route) -> Html {
    match game_at(&route) {
        Some(_) => html! {},
        None if route.is_menu() => html! { <MenuPage /> },
        None => html! { <Placeholder name="not-found" message="not-found.hint" /> },
    }
}
