//! Small helpers for JavaScript values and events.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use js_sys::{Array, Function, Object, Promise, Reflect};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, EventTarget};

/// `object[key]`, or `undefined` if there is no such thing.
pub fn get(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap_or_default()
}

pub fn get_text(object: &JsValue, key: &str) -> Option<String> {
    get(object, key).as_string()
}

pub fn set(object: &JsValue, key: &str, value: &JsValue) {
    Reflect::set(object, &key.into(), value).ok();
}

pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new().into();
    fields.iter().for_each(|(key, value)| set(&object, key, value));
    object
}

/// Listens until the result is dropped. Unlike gloo's own, the handler may prevent the default.
pub fn listen(
    target: &EventTarget,
    event: &'static str,
    handler: impl FnMut(&Event) + 'static,
) -> EventListener {
    let handler: Box<dyn FnMut(&Event)> = Box::new(handler);
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, event, options, handler)
}

/// What `promise` resolves to, unless it is rejected or takes longer than `ms`.
pub async fn within(ms: u32, promise: &Promise) -> Option<JsValue> {
    let mut timer = None;
    let deadline = Promise::new(&mut |_, reject: Function| {
        timer = Some(Timeout::new(ms, move || drop(reject.call0(&JsValue::NULL))));
    });
    JsFuture::from(Promise::race(&Array::of2(promise, &deadline))).await.ok()
}

/// Tells the site's engineer, in the console.
pub fn warn(message: &str) {
    if cfg!(target_arch = "wasm32") {
        web_sys::console::warn_2(&"Bubble Arcade:".into(), &message.into());
    } else {
        eprintln!("{message}");
    }
}
