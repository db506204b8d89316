//! The phone's own list of apps to send something with.

use super::js;
use gloo::utils::window;
use js_sys::{Function, Promise};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;

/// Opens it, unless the browser has none. Call it from a press. The future is `false` if the browser
/// then refuses, as it does in a frame that has not been allowed.
pub fn open(text: &str, url: &str) -> Option<impl Future<Output = bool> + use<>> {
    let navigator = window().navigator();
    let share: Function = js::get(&navigator, "share").dyn_into().ok()?;
    let message = js::object(&[("text", text.into()), ("url", url.into())]);
    let sharing = JsFuture::from(Promise::resolve(&share.call1(&navigator, &message).ok()?));
    Some(async move {
        // An abort is the player's own choice.
        sharing.await.err().is_none_or(|error| js::get(&error, "name") == "AbortError")
    })
}
