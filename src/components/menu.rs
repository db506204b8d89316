//! The arcade's front page, and its page for an unknown address.

use super::button::{Button, Look};
use super::icon::Icon;
use super::markup::{div, element, ornament, tag_with, words};
use super::settings;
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
    pub device_revision: u32,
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
        grid-template-columns: repeat(auto-fit, minmax(min(14rem, 100%), 1fr));
        gap: var(--u);
        width: 100%;
        max-width: 64rem;

        @media (min-aspect-ratio: 3/2) {
            grid-template-columns: repeat(3, minmax(0, 1fr));
        }
    );
    element(
        "main",
        "lobby",
        vec![
            div("corner", vec![settings::button(Look::Round)]),
            heading,
            html! { <nav class={grid}>{cards.collect::<Html>()}</nav> },
        ],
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
    let caption = css!(
        display: flow-root;
        padding: 8px 12px;

        span {
            float: right;
        }

        h2 {
            font-size: 1.25rem;

            @media (min-aspect-ratio: 3/2) {
                font-size: min(1.25rem, 2.7vw);
            }
        }

        p {
            color: var(--soft-ink);
            font-size: 0.85rem;
        }
    );
    html! {
        <a class="card" href={game.href()} {onclick}>
            {picture(game)}
            <div class={caption}>{play}{name}{progress}</div>
        </a>
    }
}

/// A game's picture.
pub fn picture(game: Route) -> Html {
    let source = page::asset_url(&["menu/", game.name(), ".svg"].concat());
    html! { <img class="picture" src={source} alt="" width="320" height="200" draggable="false" /> }
}

pub fn not_found(exit: Option<Callback<()>>) -> Html {
    interlude("not-found", vec![words("p", "", text("not-found.hint")), home(Look::Main, exit)])
}

/// While a game is fetched; or, with `retry`, when it could not be.
pub fn waiting(game: Route, retry: Option<Callback<()>>, exit: Option<Callback<()>>) -> Html {
    let mut status = tag_with("p", "", Vec::new());
    status.add_attribute("role", "status");
    status.add_child(text(if retry.is_some() { "boot.failed" } else { "boot.loading" }).into());
    let action = match retry {
        None => ornament("spinner"),
        retry => Button::new(Look::Main, "boot.retry", retry).test_id("retry-download").view(),
    };
    interlude(game.name(), vec![status.into(), action, home(Look::Plain, exit)])
}

fn interlude(name: &str, mut body: Vec<Html>) -> Html {
    body.insert(0, words("h1", "", text(&[name, ".name"].concat())));
    body.insert(0, ornament("logo large"));
    element("main", "lobby", body)
}

fn home(look: Look, exit: Option<Callback<()>>) -> Html {
    let button = |exit| Button::new(look, "arcade.home", Some(exit)).icon(Icon::HOME);
    exit.map(|exit| button(exit).test_id("home").view()).unwrap_or_default()
}
