//! Bubble Arcade in the browser.

mod app;
mod components;
mod games;
mod platform;
mod route;

use platform::{account, host, js, theme};

fn main() {
    js::spawn(async {
        // Whose saves to open, and where they are, is settled before anything is shown.
        host::connect().await;
        theme::apply();
        account::start().await;
        if let Some(root) = gloo::utils::document().get_element_by_id("app") {
            yew::Renderer::<app::App>::with_root(root).render();
        }
    });
}
