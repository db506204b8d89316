//! The whole arcade: a route for each page.

use crate::components::game_canvas::{Game, GameCanvas, run_unseen};
use crate::components::menu::{self, Menu};
use crate::games::{coin_shooter, renewals, trail};
use crate::platform::text::text;
use crate::platform::{account, device, js, loader, page};
use crate::route::Route;
use crate::shell::use_shell;
use gloo::utils::document;
use std::hint::black_box;
use wasm_bindgen_futures::JsFuture;
use yew::prelude::*;
use yew_router::prelude::*;

#[component]
pub fn Arcade() -> Html {
    html! { <BrowserRouter><Pages /></BrowserRouter> }
}

/// A game's code, which a release fetches when it is first wanted.
enum Download {
    Here,
    Coming,
    /// With what tries again.
    Failed(Callback<()>),
}

#[component]
fn Pages() -> Html {
    let route = use_route().unwrap_or(Route::NotFound);
    let navigator = use_navigator();
    let sends_pending = route == Route::Menu && coin_shooter::glance::has_pending();
    let download = use_download(if sends_pending { Route::CoinShooter } else { route });
    let is_here = matches!(download, Download::Here);

    let is_waiting = route != Route::Menu && matches!(download, Download::Coming);
    use_effect_with((route, is_waiting), |&(route, is_waiting)| {
        let name = if route == Route::Menu { "arcade" } else { route.name() };
        document().set_title(&text(&[name, ".name"].concat()));
        // A game says so itself, once its sprites are ready.
        if !is_waiting && page::find("canvas").is_none() {
            page::announce_playable();
        }
    });
    use_effect_with((sends_pending && is_here, account::player()), |&(sends, _)| {
        // Through a pointer: whatever is called directly stays out of the game's own download.
        let sending = sends.then(black_box(run_unseen::<coin_shooter::Model> as fn() -> _));
        || drop(sending)
    });

    let go = Callback::from(move |to: Route| {
        if let Some(navigator) = &navigator {
            navigator.push(&to);
        }
    });
    // A development build has this one program for the embeds too.
    let exit = (!page::is_embed()).then(|| go.reform(|()| Route::Menu));
    use_shell(match (route, download) {
        (Route::Menu, _) => {
            let progress = [
                coin_shooter::glance::progress(),
                trail::glance::progress(),
                renewals::glance::progress(),
            ];
            html! { <Menu {go} {progress} device_revision={device::revision()} /> }
        }
        (Route::NotFound, _) => menu::not_found(exit),
        (_, Download::Coming) => menu::waiting(route, None, exit),
        (_, Download::Failed(retry)) => menu::waiting(route, Some(retry), exit),
        (Route::CoinShooter, _) => game::<coin_shooter::Model>(exit),
        (Route::Trail, _) => game::<trail::Model>(exit),
        (Route::Renewals, _) => game::<renewals::Model>(exit),
    })
}

fn game<G: Game>(exit: Option<Callback<()>>) -> Html {
    html! { <GameCanvas<G> {exit} /> }
}

#[hook]
fn use_download(game: Route) -> Download {
    let render_again = use_force_update();
    let failed = use_mut_ref(|| None);
    let has_failed = *failed.borrow() == Some(game);
    let (outcome, show_outcome) = (failed.clone(), render_again.clone());
    use_effect_with((game, has_failed), move |_| {
        if !has_failed && !loader::has_game(game.name()) {
            outcome.replace(None);
            js::spawn(async move {
                if JsFuture::from(loader::load_game(game.name())).await.is_err() {
                    outcome.replace(Some(game));
                }
                show_outcome.force_update();
            });
        }
    });
    if loader::has_game(game.name()) {
        Download::Here
    } else if has_failed {
        Download::Failed(Callback::from(move |()| {
            failed.replace(None);
            render_again.force_update();
        }))
    } else {
        Download::Coming
    }
}
