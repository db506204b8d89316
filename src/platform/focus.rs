//! Whether the player is looking at the game, and where their keys go.

use super::{js, page};
use gloo::events::EventListener;
use gloo::utils::{document, window};
use std::rc::Rc;

/// Calls `on_change(false)` when the page loses focus or is hidden, and
/// `on_change(true)` when it is back, for as long as the result is kept.
pub fn watch(on_change: Rc<dyn Fn(bool)>) -> Vec<EventListener> {
    // Safari 14 sends `pagehide` and no `visibilitychange` when the page is left.
    let events = [("blur", false), ("pagehide", false), ("focus", true), ("pageshow", true)];
    let mut listeners = Vec::new();
    for (event, is_here) in events {
        let on_change = on_change.clone();
        listeners.push(js::listen(&window(), event, Box::new(move |_| on_change(is_here))));
    }
    let on_visibility = move |_: &web_sys::Event| on_change(!document().hidden());
    listeners.push(js::listen(&document(), "visibilitychange", Box::new(on_visibility)));
    listeners
}

/// Gives the keys to what `selector` finds, unless they are elsewhere: an embed must not pull them from its host.
pub fn place(selector: &str) -> Option<()> {
    document().has_focus().ok()?.then_some(())?;
    page::find(selector)?.focus().ok()
}
