//! Text under keys, in our own `localStorage` or the host page's.

use super::emitter::{Emitter, Subscription};
use super::host::{Host, HostMessage};
use super::js;
use futures::future::{LocalBoxFuture, ready};
use gloo::events::EventListener;
use gloo::utils::window;
use std::rc::Rc;
use wasm_bindgen::JsValue;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Stored,
    /// Storage is denied or full.
    Refused,
    /// Another tab wrote first. Its value stands, and [`Storage::read`] now gives it.
    Overtaken,
}

pub trait Storage {
    fn read(&self, key: &str) -> Option<String>;

    /// Stores `value`, unless the key no longer holds `expected`. One write is atomic, and two are not.
    fn replace<'a>(
        &'a self,
        key: &'a str,
        expected: Option<&'a str>,
        value: &'a str,
    ) -> LocalBoxFuture<'a, Written>;

    /// Emits each key that another tab or embed writes.
    fn changes(&self) -> &Emitter<String>;
}

/// Browsers wipe or deny a cross-site iframe's storage, so the host's is used if it has any.
pub fn open(host: Option<&Rc<Host>>) -> Rc<dyn Storage> {
    match host.and_then(HostStorage::new) {
        Some(storage) => Rc::new(storage),
        None => Rc::new(LocalStorage::new()),
    }
}

struct LocalStorage {
    changes: Rc<Emitter<String>>,
    _listener: EventListener,
}

impl LocalStorage {
    fn new() -> Self {
        let changes = Rc::new(Emitter::default());
        let emitter = changes.clone();
        let _listener = js::listen(&window(), "storage", move |event| {
            js::get_text(event, "key").inspect(|key| emitter.emit(key));
        });
        Self { changes, _listener }
    }

    /// Merely asking for it throws where it is denied, and gloo's wrapper does not catch that.
    fn raw() -> Option<web_sys::Storage> {
        window().local_storage().ok().flatten()
    }
}

impl Storage for LocalStorage {
    fn read(&self, key: &str) -> Option<String> {
        Self::raw()?.get_item(key).ok()?
    }

    fn replace(
        &self,
        key: &str,
        expected: Option<&str>,
        value: &str,
    ) -> LocalBoxFuture<'_, Written> {
        Box::pin(ready(if self.read(key).as_deref() != expected {
            Written::Overtaken
        } else if Self::raw().is_some_and(|storage| storage.set_item(key, value).is_ok()) {
            Written::Stored
        } else {
            Written::Refused
        }))
    }

    fn changes(&self) -> &Emitter<String> {
        &self.changes
    }
}

struct HostStorage {
    host: Rc<Host>,
    /// All that the host is known to hold, as an object.
    copy: JsValue,
    changes: Rc<Emitter<String>>,
    _subscription: Subscription,
}

impl HostStorage {
    fn new(host: &Rc<Host>) -> Option<Self> {
        let copy = Some(js::get(&host.greeting(), "storage")).filter(JsValue::is_object)?;
        let changes = Rc::new(Emitter::default());
        let (values, emitter) = (copy.clone(), changes.clone());
        let _subscription = host.messages.subscribe(move |message| {
            if let HostMessage::Stored { key, value } = message {
                js::set(&values, key, value);
                emitter.emit(key);
            }
        });
        Some(Self { host: host.clone(), copy, changes, _subscription })
    }
}

impl Storage for HostStorage {
    fn read(&self, key: &str) -> Option<String> {
        js::get_text(&self.copy, key)
    }

    fn replace<'a>(
        &'a self,
        key: &'a str,
        expected: Option<&'a str>,
        value: &'a str,
    ) -> LocalBoxFuture<'a, Written> {
        Box::pin(async move {
            let (expected, value) =
                (expected.map_or(JsValue::NULL, Into::into), JsValue::from(value));
            let fields = [("key", key.into()), ("expected", expected), ("value", value.clone())];
            let answer = self.host.ask("store", &fields).await.unwrap_or_default();
            let (written, held) = match js::get_text(&answer, "result").as_deref() {
                Some("stored") => (Written::Stored, value),
                Some("overtaken") => (Written::Overtaken, js::get(&answer, "value")),
                _ => return Written::Refused,
            };
            js::set(&self.copy, key, &held);
            written
        })
    }

    fn changes(&self) -> &Emitter<String> {
        &self.changes
    }
}
