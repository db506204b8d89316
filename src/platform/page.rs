//! What the page was loaded with: settings, assets and the address.

use super::{js, signals};
use arcade_protocol::config::{SiteConfig, parse_site};
use gloo::utils::{document, document_element, window};
use std::cell::OnceCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, UrlSearchParams};

/// The operator's settings for the whole site.
pub fn config() -> Rc<SiteConfig> {
    thread_local!(static CONFIG: OnceCell<Rc<SiteConfig>> = const { OnceCell::new() });
    CONFIG.with(|config| config.get_or_init(|| Rc::new(config_part(parse_site))).clone())
}

/// What `parse` takes from the operator's settings, or its defaults if that part is wrong.
pub fn config_part<T: Default>(parse: fn(&str) -> Result<T, String>) -> T {
    let text = document().get_element_by_id("config").and_then(|block| block.text_content());
    parse(&text.unwrap_or_default()).unwrap_or_else(|fault| {
        js::warn(&["config.json: ", &fault, ". The default settings are used."].concat());
        T::default()
    })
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

pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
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
