//! The phone's own list of apps to send something with.

use super::js;
use gloo::utils::window;
use js_sys::{Function, Promise};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;

pub enum Outcome {
    Sent,
    /// By the player.
    Cancelled,
    /// By the browser, as in a frame that has not been allowed to share.
    Refused,
}

/// Opens it, unless the browser has none. Call it from a press.
pub fn open(text: &str, url: &str) -> Option<impl Future<Output = Outcome> + use<>> {
    let navigator = window().navigator();
    let share: Function = js::get(&navigator, "share").dyn_into().ok()?;
    let message = js::object(&[("text", text.into()), ("url", url.into())]);
    let sharing = JsFuture::from(Promise::resolve(&share.call1(&navigator, &message).ok()?));
    Some(async move {
        match sharing.await {
            Ok(_) => Outcome::Sent,
            Err(error) if js::get(&error, "name") == "AbortError" => Outcome::Cancelled,
            Err(_) => Outcome::Refused,
        }
    })
}
