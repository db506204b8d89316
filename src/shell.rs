//! What every page has around it, in the arcade or embedded.

use crate::components::game_canvas::{Game, GameCanvas};
use crate::components::markup::{div, tag_with, when};
use crate::components::notices::Notices;
use crate::components::settings;
use crate::platform::signals::{self, Signal};
use crate::platform::{account, audio, focus, host, js, storage, theme};
use gloo::events::EventListener;
use gloo::utils::{document, window};
use std::rc::Rc;
use yew::prelude::*;

/// Shows `Root` in the page.
pub fn start<Root: BaseComponent<Properties = ()>>() {
    js::spawn(async {
        // Whose saves to open, and where they are, is settled before anything is shown.
        host::connect().await;
        theme::apply();
        theme::follow_switches();
        account::start().await;
        if let Some(root) = document().get_element_by_id("app") {
            yew::Renderer::<Root>::with_root(root).render();
        }
    });
}

/// One game, with neither the router nor the other games in its download.
#[component]
pub fn Embed<G: Game>() -> Html {
    use_shell(html! { <GameCanvas<G> exit={None} /> })
}

/// Wraps `page`, and renders again when the player or a setting of the device changes.
#[hook]
pub fn use_shell(page: Html) -> Html {
    let render_again = use_force_update();
    use_effect_with((), move |()| {
        let subscription = signals::subscribe(Rc::new(move |signal| match signal {
            Signal::PlayerChanged | Signal::DeviceChanged => {
                theme::follow_switches();
                audio::refresh();
                render_again.force_update();
            }
            // The game must not run on beneath it.
            Signal::HostPaused(false) => settings::set_open(false),
            _ => {}
        }));
        let listeners = watch_the_browser();
        || drop((subscription, listeners))
    });
    // A new key makes a new page, so nothing of one player's is left for the next.
    let mut page = tag_with("div", "fill", vec![page]);
    page.key = Some(account::player().map_or(String::new(), |id| ["player:", &id].concat()).into());
    let settings = when(settings::is_open(), settings::screen);
    [div("fill", vec![page.into()]), settings, html! { <Notices /> }].into_iter().collect()
}

fn watch_the_browser() -> Vec<EventListener> {
    let mut listeners = focus::watch(Rc::new(|is_here| {
        if is_here {
            account::recheck();
        }
    }));
    listeners.push(storage::watch());
    listeners.push(js::listen(
        &window(),
        "online",
        Box::new(|_| {
            account::recheck();
            signals::send(&Signal::WorthRetrying);
        }),
    ));
    listeners.append(&mut audio::watch());
    listeners
}
