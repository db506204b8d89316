//! The whole arcade: a route for each page.

use crate::components::game_canvas::GameCanvas;
use crate::components::menu::{Menu, not_found};
use crate::games::{coin_shooter, renewals, trail};
use crate::platform::text::text;
use crate::platform::{account, page};
use crate::route::Route;
use crate::shell::use_shell;
use gloo::utils::document;
use yew::prelude::*;
use yew_router::prelude::*;

#[component]
pub fn Arcade() -> Html {
    html! { <BrowserRouter><Pages /></BrowserRouter> }
}

#[component]
fn Pages() -> Html {
    let route = use_route().unwrap_or(Route::NotFound);
    let navigator = use_navigator();
    use_effect_with(route, |&route| {
        let name = if route == Route::Menu { "arcade" } else { route.name() };
        document().set_title(&text(&[name, ".name"].concat()));
        // A game says so itself, once its sprites are ready.
        if document().query_selector("canvas").is_ok_and(|canvas| canvas.is_none()) {
            page::announce_playable();
        }
    });

    use_effect_with((route, account::player()), |(route, _)| {
        let sending = (*route == Route::Menu).then(coin_shooter::send_pending);
        || drop(sending)
    });

    let go = Callback::from(move |to: Route| {
        if let Some(navigator) = &navigator {
            navigator.push(&to);
        }
    });
    let exit = (!page::is_embed()).then(|| go.reform(|()| Route::Menu));
    use_shell(match route {
        Route::Menu => {
            let progress = [coin_shooter::progress(), trail::progress(), renewals::progress()];
            html! { <Menu {go} {progress} /> }
        }
        Route::CoinShooter => html! { <GameCanvas<coin_shooter::Model> {exit} /> },
        Route::Trail => html! { <GameCanvas<trail::Model> {exit} /> },
        Route::NotFound => not_found(exit),
        Route::Renewals => html! { <GameCanvas<renewals::Model> {exit} /> },
    })
}
