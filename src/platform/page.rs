//! What the page was loaded with, and whether the player is looking at it.

use super::js;
use arcade_protocol::config::{SiteConfig, parse_site};
use gloo::events::EventListener;
use gloo::utils::{document, document_element, history, window};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::{Element, ResizeObserver, Url, UrlSearchParams};
use yew::Callback;

/// The operator's settings for the whole site.
pub fn config() -> Rc<SiteConfig> {
    thread_local!(static CONFIG: Rc<SiteConfig> = Rc::new(config_part(parse_site)));
    CONFIG.with(Rc::clone)
}

/// What `parse` takes from the operator's settings, or its defaults if that part is wrong.
pub fn config_part<T: Default>(parse: fn(&str) -> Result<T, String>) -> T {
    parse(&config_text()).unwrap_or_else(|fault| {
        js::warn(&format!("config.json: {fault}. The default settings are used."));
        T::default()
    })
}

fn config_text() -> String {
    document()
        .get_element_by_id("config")
        .and_then(|block| block.text_content())
        .unwrap_or_default()
}

/// Whether the settings have a value at that path of keys. It is not checked.
pub fn has_setting(path: &[&str]) -> bool {
    let settings = js_sys::JSON::parse(&config_text()).unwrap_or_default();
    path.iter().fold(settings, |part, key| js::get(&part, key)).is_truthy()
}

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

/// Whether this is one game on its own, with no arcade around it.
pub fn is_embed() -> bool {
    document_element().has_attribute("data-embed")
}

pub fn query(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(&window().location().search().ok()?).ok()?.get(name)
}

/// Puts a parameter in the address, unless it is there.
pub fn add_query(name: &str, value: &str) -> Option<()> {
    let url = Url::new(&window().location().href().ok()?).ok().filter(|_| query(name).is_none())?;
    url.search_params().set(name, value);
    history().replace_state_with_url(&history().state().ok()?, "", Some(&url.href())).ok()
}

/// What follows `#` in the address, unless it is only an anchor or what a sign-in left there.
pub fn fragment() -> Option<String> {
    const LONGEST_ANCHOR: usize = 32;
    let hash = window().location().hash().ok()?;
    let is_link = |rest: &&str| rest.starts_with("arcade") || rest.len() > LONGEST_ANCHOR;
    hash.strip_prefix('#').filter(is_link).map(Into::into)
}

/// Takes a parameter, and the fragment, out of the address.
pub fn forget_link(parameter: &str) -> Option<()> {
    let url = Url::new(&window().location().href().ok()?).ok()?;
    url.search_params().delete(parameter);
    url.set_hash("");
    history().replace_state_with_url(&history().state().ok()?, "", Some(&url.href())).ok()
}

/// This page's address, without its query.
pub fn address() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

/// The address of another of the site's pages, such as `trail/`, in the same manner as this one's.
pub fn link_to(folder: &str, language: &str) -> String {
    // Some hosts serve nothing for a folder.
    let file = if address().ends_with(".html") { "index.html" } else { "" };
    let query = query("lang").map(|_| format!("?lang={language}")).unwrap_or_default();
    format!("{folder}{file}{query}")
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

/// Emits `false` when the page loses the focus, is hidden or is left, and `true` when it is back,
/// for as long as the result is kept.
pub fn watch_presence(on_change: Callback<bool>) -> Vec<EventListener> {
    // Safari 14 sends `pagehide` and no `visibilitychange` when the page is left.
    let events = [("blur", false), ("pagehide", false), ("focus", true), ("pageshow", true)];
    let mut listeners = Vec::from(events.map(|(event, is_here)| {
        let on_change = on_change.clone();
        js::listen(&window(), event, move |_| on_change.emit(is_here))
    }));
    let on_visibility = move |_: &_| on_change.emit(!document().hidden());
    listeners.push(js::listen(&document(), "visibilitychange", on_visibility));
    listeners
}

/// Emits at the last moment that a page can count on, and perhaps twice.
pub fn watch_leaving(on_leave: Callback<()>) -> [EventListener; 2] {
    let on_hide = on_leave.clone();
    let on_visibility = move |_: &_| {
        if document().hidden() {
            on_hide.emit(());
        }
    };
    [
        js::listen(&window(), "pagehide", move |_| on_leave.emit(())),
        js::listen(&document(), "visibilitychange", on_visibility),
    ]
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

/// Stops when it is dropped.
pub struct SizeWatch {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
    _listener: EventListener,
}

/// Emits when `element` changes size, or the screen its pixel ratio.
pub fn watch_size(element: &Element, on_change: Callback<()>) -> Option<SizeWatch> {
    let on_resize = on_change.clone();
    let _callback = Closure::<dyn Fn()>::new(move || on_change.emit(()));
    let observer = ResizeObserver::new(_callback.as_ref().unchecked_ref()).ok()?;
    observer.observe(element);
    let _listener = js::listen(&window(), "resize", move |_| on_resize.emit(()));
    Some(SizeWatch { observer, _callback, _listener })
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
