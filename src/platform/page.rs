//! What the page was loaded with: settings, assets and the address.

use super::{js, signals};
use arcade_protocol::config::Config;
use gloo::utils::{document, document_element, window};
use std::cell::OnceCell;
use std::rc::Rc;
use web_sys::UrlSearchParams;

/// The text of one of the page's JSON blocks, which the build or the loader filled.
pub fn data_block(id: &str) -> String {
    document().get_element_by_id(id).and_then(|block| block.text_content()).unwrap_or_default()
}

/// The operator's settings, or the defaults if they are wrong.
pub fn config() -> Rc<Config> {
    thread_local!(static CONFIG: OnceCell<Rc<Config>> = const { OnceCell::new() });
    let read = || {
        Config::parse(&data_block("config")).unwrap_or_else(|fault| {
            js::warn(&format!("config.json: {fault}. The default settings are used."));
            Config::default()
        })
    };
    CONFIG.with(|config| config.get_or_init(|| Rc::new(read())).clone())
}

/// The address of a file in `assets/`.
pub fn asset_url(path: &str) -> String {
    document_element().get_attribute("data-assets").unwrap_or_default() + path
}

/// Whether this is one game on its own, with no arcade around it.
pub fn is_embed() -> bool {
    document_element().has_attribute("data-embed")
}

pub fn query(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(&window().location().search().ok()?).ok()?.get(name)
}

/// A whole number from the address. Anything else is ignored, with the notice `fault_key`.
pub fn query_number(name: &str, fault_key: &'static str) -> Option<u32> {
    let number = query(name)?.trim_ascii().parse().ok();
    if number.is_none() {
        signals::notify_once(fault_key);
    }
    number
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).is_ok_and(|list| list.is_some_and(|list| list.matches()))
}

/// Lifts the loading screen and marks the page playable, the first time that it is called.
pub fn announce_playable() {
    let Some(loading_screen) = document().get_element_by_id("loading") else { return };
    loading_screen.remove();
    if let Some(performance) = window().performance() {
        performance.mark("playable").ok();
    }
    super::host::tell("ready", &[]);
}
