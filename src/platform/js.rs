//! Small helpers for JavaScript values, events and timers.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use js_sys::{Function, Object, Promise, Reflect};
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

pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (key, value) in fields {
        Reflect::set(&object, &(*key).into(), value).ok();
    }
    object.into()
}

/// Listens until the result is dropped. The handler may prevent the default.
pub fn listen(
    target: &EventTarget,
    event: &'static str,
    handler: Box<dyn FnMut(&Event)>,
) -> EventListener {
    EventListener::new_with_options(
        target,
        event,
        EventListenerOptions::enable_prevent_default(),
        handler,
    )
}

/// Runs `action` after `ms`, unless the result is dropped first.
pub fn after(ms: u32, action: Box<dyn FnOnce()>) -> Timeout {
    Timeout::new(ms, action)
}

pub fn spawn(task: impl Future<Output = ()> + 'static) {
    spawn_boxed(Box::pin(task));
}

fn spawn_boxed(task: std::pin::Pin<Box<dyn Future<Output = ()>>>) {
    wasm_bindgen_futures::spawn_local(task);
}

/// What `promise` resolves to, unless it is rejected or takes longer than `ms`.
pub async fn within(ms: u32, promise: &Promise) -> Option<JsValue> {
    let mut timer = None;
    let deadline = Promise::new(&mut |_, reject: Function| {
        timer = Some(after(ms, Box::new(move || drop(reject.call0(&JsValue::NULL)))));
    });
    JsFuture::from(Promise::race(&js_sys::Array::of2(promise, &deadline))).await.ok()
}

/// Milliseconds on a clock that never goes back.
pub fn now_ms() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

/// Minutes since 1970 began in UTC, by the device's clock.
pub fn minute_now() -> u32 {
    (js_sys::Date::now() / 60_000.0).clamp(0.0, u32::MAX.into()) as u32
}

pub fn random() -> u32 {
    let mut bytes = [0; 4];
    match window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes)) {
        Ok(_) => u32::from_le_bytes(bytes),
        Err(_) => (js_sys::Math::random() * f64::from(u32::MAX)) as u32,
    }
}

/// A hundred random bits, as letters and digits.
pub fn random_id() -> String {
    (0..20).filter_map(|_| char::from_digit(random() % 32, 32)).collect()
}

/// Tells the site's engineer, in the console.
pub fn warn(message: &str) {
    web_sys::console::warn_2(&"Bubble Arcade:".into(), &message.into());
}
