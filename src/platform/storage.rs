//! Text under keys: in localStorage, ours or the host page's, and else in memory.
//!
//! Browsers wipe or deny a cross-site iframe's storage, so under the loader the
//! host keeps the values and we keep a copy to read from.

use super::signals::{self, Signal};
use super::{host, js};
use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::{Map, Object, Reflect};
use std::cell::RefCell;
use wasm_bindgen::{JsCast, JsValue};

pub const PREFIX: &str = "bubble-arcade:";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Stored,
    /// Storage is denied or full. The value lasts while the page is open.
    InMemory,
    /// Another tab wrote first. Its value stands, and [`read`] now gives it.
    Overtaken,
}

thread_local! {
    /// Values that could not be stored. They hide what is stored under their keys.
    static MEMORY: Map = Map::new();
    static HOST_COPY: RefCell<Option<Object>> = const { RefCell::new(None) };
}

/// Passes on other tabs' writes for as long as the result is kept.
pub fn watch() -> EventListener {
    let on_write = |event: &web_sys::Event| {
        if let (None, Some(key)) = (host_copy(), js::get_text(event, "key")) {
            changed_elsewhere(key);
        }
    };
    js::listen(&window(), "storage", Box::new(on_write))
}

/// Keeps values with the host from now on, if it has storage and so sent what is in it.
pub fn use_host(values: &JsValue) {
    HOST_COPY.set(values.is_object().then(|| values.clone().unchecked_into()));
}

/// Takes the host's word for what is now under a key.
pub fn take_host_value(entry: &JsValue) {
    if let (Some(copy), Some(key)) = (host_copy(), js::get_text(entry, "key")) {
        Reflect::set(&copy, &key.as_str().into(), &js::get(entry, "value")).ok();
        changed_elsewhere(key);
    }
}

fn changed_elsewhere(key: String) {
    if !is_in_memory(&key) {
        signals::send(&Signal::Stored(key));
    }
}

fn host_copy() -> Option<Object> {
    HOST_COPY.with_borrow(Clone::clone)
}

/// Merely asking for it throws where it is denied.
fn local_storage() -> Option<web_sys::Storage> {
    window().local_storage().ok().flatten()
}

pub fn read(key: &str) -> Option<String> {
    MEMORY.with(|memory| memory.get(&key.into()).as_string()).or_else(|| read_stored(key))
}

/// What is really stored, whatever memory holds.
pub fn read_stored(key: &str) -> Option<String> {
    match host_copy() {
        Some(copy) => js::get_text(&copy, key),
        None => local_storage()?.get_item(key).ok()?,
    }
}

pub fn is_in_memory(key: &str) -> bool {
    MEMORY.with(|memory| memory.has(&key.into()))
}

/// Whether closing the page would lose anything.
pub fn has_unsaved() -> bool {
    MEMORY.with(|memory| memory.size() > 0)
}

pub fn keep_in_memory(key: &str, value: &str) {
    MEMORY.with(|memory| memory.set(&key.into(), &value.into()));
}

/// Stores `value`, unless the key no longer holds `expected`. [`read`] gives
/// the new value at once; `done` hears later, or at once, how it went.
pub fn replace(key: &str, expected: Option<&str>, value: &str, done: Box<dyn FnOnce(Written)>) {
    if read(key).as_deref() != expected {
        return done(Written::Overtaken);
    }
    let Some(copy) = host_copy() else {
        let stored = local_storage().is_some_and(|storage| storage.set_item(key, value).is_ok());
        return done(settle(key, value, stored));
    };
    // After a failed write the host still holds an older value, which we cannot know.
    let expected = if is_in_memory(key) {
        JsValue::UNDEFINED
    } else {
        expected.map_or(JsValue::NULL, Into::into)
    };
    MEMORY.with(|memory| memory.delete(&key.into()));
    Reflect::set(&copy, &key.into(), &value.into()).ok();
    let answer =
        host::ask("store", &[("key", key.into()), ("expected", expected), ("value", value.into())]);
    let key = key.to_owned();
    js::spawn(async move {
        let answer = answer.await.unwrap_or_default();
        done(match js::get_text(&answer, "result").as_deref() {
            Some("overtaken") => {
                Reflect::set(&copy, &key.into(), &js::get(&answer, "value")).ok();
                Written::Overtaken
            }
            result => settle(&key, &read(&key).unwrap_or_default(), result == Some("stored")),
        });
    });
}

fn settle(key: &str, value: &str, stored: bool) -> Written {
    if stored {
        MEMORY.with(|memory| memory.delete(&key.into()));
        Written::Stored
    } else {
        keep_in_memory(key, value);
        Written::InMemory
    }
}
