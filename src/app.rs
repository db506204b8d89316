//! The router, and what every page has around it.

use crate::components::game_canvas::GameCanvas;
use crate::components::menu::{Menu, dead_end};
use crate::components::notices::Notices;
use crate::games::coin_shooter;
use crate::platform::signals::{self, Signal};
use crate::platform::text::text;
use crate::platform::{account, audio, focus, js, page, storage};
use crate::route::Route;
use gloo::utils::{document, window};
use std::rc::Rc;
use yew::prelude::*;
use yew_router::prelude::*;

#[component]
pub fn App() -> Html {
    html! { <BrowserRouter><Pages /></BrowserRouter> }
}

#[component]
fn Pages() -> Html {
    let route = use_route().unwrap_or(Route::NotFound);
    let navigator = use_navigator();
    let render_again = use_force_update();
    use_effect_with((), move |()| {
        let listeners = watch_the_browser();
        let subscription = signals::subscribe(Rc::new(move |signal| {
            if matches!(signal, Signal::PlayerChanged | Signal::DeviceChanged) {
                render_again.force_update();
            }
        }));
        || drop((listeners, subscription))
    });
    use_effect_with(route, |&route| {
        let name = if route == Route::Menu { "arcade" } else { route.name() };
        document().set_title(&text(&[name, ".name"].concat()));
        if route != Route::CoinShooter {
            page::announce_playable();
        }
    });

    let go = Callback::from(move |to: Route| {
        if let Some(navigator) = &navigator {
            navigator.push(&to);
        }
    });
    let exit = (!page::is_embed()).then(|| go.reform(|()| Route::Menu));
    let shown = match route {
        Route::Menu => html! { <Menu {go} progress={[coin_shooter::progress(), None, None]} /> },
        Route::CoinShooter => html! { <GameCanvas<coin_shooter::Model> {exit} /> },
        Route::Trail | Route::Renewals => dead_end(route, "arcade.not_open", exit),
        Route::NotFound => dead_end(route, "not-found.hint", exit),
    };
    // A new key makes a new page, so nothing of one player's is left for the next.
    let player = account::player().map_or(String::new(), |id| ["player:", &id].concat());
    html! {
        <>
            <div class="fill">{[html! { <div class="fill" key={player}>{shown}</div> }].into_iter().collect::<Html>()}</div>
            <Notices />
        </>
    }
}

fn watch_the_browser() -> Vec<gloo::events::EventListener> {
    let mut listeners = focus::watch(Rc::new(|is_here| {
        if is_here {
            account::recheck();
        }
    }));
    listeners.push(storage::watch());
    listeners.push(js::listen(
        &window(),
        "online",
        Box::new(|_| signals::send(&Signal::WorthRetrying)),
    ));
    for gesture in ["pointerup", "keydown"] {
        listeners.push(js::listen(&window(), gesture, Box::new(|_| audio::unlock())));
    }
    listeners
}
