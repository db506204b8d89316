//! The arcade's front page, and its page for an unknown address.

use super::button::{Button, Look};
use super::icon::Icon;
use super::markup::{div, element, ornament, words};
use crate::platform::page;
use crate::platform::text::text;
use crate::route::Route;
use stylist::css;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct MenuProps {
    pub go: Callback<Route>,
    /// How far the player has come in each of [`Route::GAMES`].
    pub progress: [String; 3],
}

#[component]
pub fn Menu(props: &MenuProps) -> Html {
    let cards = Route::GAMES
        .iter()
        .zip(&props.progress)
        .map(|(&game, progress)| card(game, progress.clone(), &props.go));
    let heading = element("h1", "", vec![ornament("logo"), text("arcade.name").into()]);
    let grid = css!(
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
        gap: 1.2rem;
        width: 100%;
        max-width: 64rem;
    );
    element(
        "main",
        "lobby",
        vec![heading, html! { <nav class={grid}>{cards.collect::<Html>()}</nav> }],
    )
}

fn card(game: Route, progress: String, go: &Callback<Route>) -> Html {
    let go = go.clone();
    let onclick = move |event: MouseEvent| {
        // With a modifier the browser opens a new tab.
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            go.emit(game);
        }
    };
    let name = words("h2", "", text(&[game.name(), ".name"].concat()));
    let play = element("span", "button main round", vec![Icon::PLAY.view()]);
    let progress = words("p", "", progress);
    html! {
        <a class="card" href={game.href()} {onclick}>
            {picture(game)}
            {div("caption", vec![div("", vec![name, progress]), play])}
        </a>
    }
}

/// A game's picture.
pub fn picture(game: Route) -> Html {
    let source = page::asset_url(&["menu/", game.name(), ".svg"].concat());
    html! { <img class="picture" src={source} alt="" width="320" height="200" draggable="false" /> }
}

pub fn not_found(exit: Option<Callback<()>>) -> Html {
    let home = exit.map(|exit| {
        Button::new(Look::Main, "arcade.home", exit).icon(Icon::HOME).test_id("home").view()
    });
    let heading = words("h1", "", text("not-found.name"));
    element(
        "main",
        "lobby",
        vec![
            ornament("logo large"),
            heading,
            words("p", "", text("not-found.hint")),
            home.unwrap_or_default(),
        ],
    )
}
