//! The entry points: the arcade with its routes, and one game on its own.

mod arcade;
mod editor;
mod entry;
mod game_page;
mod games;
mod menu_page;
mod placeholder;
mod quests;
mod route;
mod router;

pub use arcade::Arcade;

use crate::components::Page;
use crate::shell::context::ShellProvider;
use game_page::{GamePage, Listed};
use gloo::utils::document;
use yew::prelude::*;

/// Shows `Root` in the page.
pub fn start<Root: BaseComponent<Properties = ()>>() {
    if let Some(root) = document().get_element_by_id("app") {
        yew::Renderer::<Root>::with_root(root).render();
    }
}

/// One game, with neither the router nor the other games in its download.
#[component]
pub fn Embed<G: Listed>() -> Html {
    html! {
        <ShellProvider>
            <Page>
                <GamePage<G> />
            </Page>
        </ShellProvider>
    }
}
