//! What the page was loaded with, and whether the player is looking at it.

mod address;
mod config;
mod watch;

pub use address::{add_query, address, forget_link, fragment, index_file, link_to, query};
pub use config::{config, config_part, has_setting};
pub use watch::{watch_leaving, watch_presence, watch_size};

use super::js;
use gloo::utils::{document, document_element, window};
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::Element;

/// The address of a file in `assets/`.
pub fn asset_url(path: &str) -> String {
    document_element().get_attribute("data-assets").unwrap_or_default() + path
}

#[wasm_bindgen(js_namespace = arcadeLoader)]
extern "C" {
    /// The name of the game that the address leads to, or of another page.
    #[wasm_bindgen(js_name = currentPage)]
    pub fn name() -> String;

    #[wasm_bindgen(js_name = games)]
    fn listed_games() -> js_sys::Array;
}

/// The names of the games that the operator's settings leave in, in the menu's order.
pub fn games() -> Vec<String> {
    listed_games().iter().filter_map(|game| game.as_string()).collect()
}

/// The operator's own name for the arcade, once the loader has checked it.
pub fn brand_name() -> Option<String> {
    document_element().get_attribute("data-name").filter(|name| !name.is_empty())
}

pub fn with_brand(title: String) -> String {
    brand_name().map_or(title.clone(), |brand| format!("{title} · {brand}"))
}

/// A message that a player sends, headed by the operator's name.
pub fn from_brand(message: String) -> String {
    brand_name().map_or(message.clone(), |brand| format!("{brand}: {message}"))
}

/// Whether this is one game on its own, with no arcade around it.
pub fn is_embed() -> bool {
    document_element().has_attribute("data-embed")
}

/// The window that holds this one in a frame.
pub fn parent() -> Option<web_sys::Window> {
    window().parent().ok().flatten().filter(|parent| *parent != window())
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).is_ok_and(|list| list.is_some_and(|list| list.matches()))
}

pub fn has_mouse() -> bool {
    matches_media("(hover: hover) and (pointer: fine)")
}

pub fn has_focus() -> bool {
    document().has_focus().unwrap_or(false)
}

/// Lifts the loading screen, and marks the moment for benchmarks.
pub fn mark_playable() {
    if let Some(loading_screen) = document().get_element_by_id("loading") {
        loading_screen.remove();
    }
    if let Some(performance) = window().performance() {
        performance.mark("playable").ok();
    }
}

/// By Global Privacy Control, or by asking to save data.
pub fn asks_not_to_report() -> bool {
    let navigator = window().navigator();
    js::get(&navigator, "globalPrivacyControl").is_truthy()
        || js::get(&js::get(&navigator, "connection"), "saveData").is_truthy()
}

pub fn computed_style(element: &Element, property: &str) -> String {
    let style = window().get_computed_style(element).ok().flatten();
    style.and_then(|style| style.get_property_value(property).ok()).unwrap_or_default()
}
