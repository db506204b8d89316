//! The token of whoever is signed in. It lasts no longer than the tab.

use gloo::storage::{SessionStorage, Storage};
use gloo::utils::{history, window};
use wasm_bindgen::JsValue;

const KEY: &str = "bubble-arcade-console";

pub fn token() -> Option<String> {
    SessionStorage::get(KEY).ok()
}

pub fn set(token: Option<&str>) {
    SessionStorage::set(KEY, token).ok();
}

/// A site signs its own staff in with a link that ends in `#token=…`.
pub fn take_from_address() {
    if let Some(token) = window().location().hash().unwrap_or_default().strip_prefix("#token=") {
        set(Some(token));
        history().replace_state_with_url(&JsValue::NULL, "", Some("#/")).ok();
    }
}
