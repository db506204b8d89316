//! The page that embeds us with `embed.js`. The messages are in `docs/embedding.md`.

use super::emitter::Emitter;
use super::{js, page};
use arcade_protocol::config::is_origin;
use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::{Function, Promise};
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Window};

/// Marks our messages, and is the protocol's version.
const TAG: &str = "bubbleArcade";
/// The loader may itself be waiting for a token.
const ANSWER_TIMEOUT_MS: u32 = 20_000;

/// What the host says unasked.
pub enum HostMessage {
    /// Holds `token`.
    Token(JsValue),
    /// Another tab or embed has written to the host's storage.
    Stored {
        key: String,
        value: JsValue,
    },
    /// From a host that gives no tokens.
    SignOut,
    Pause,
    Resume,
    Mute(bool),
}

/// Something that the host page is told.
#[derive(Clone, Debug, PartialEq)]
pub struct HostEvent {
    pub name: &'static str,
    pub detail: Vec<(&'static str, Field)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Field {
    Text(Option<String>),
    Number(f64),
    Flag(bool),
}

impl HostEvent {
    pub fn new(name: &'static str) -> Self {
        Self { name, detail: Vec::new() }
    }

    pub fn text<'a>(self, key: &'static str, text: impl Into<Option<&'a str>>) -> Self {
        self.with(key, Field::Text(text.into().map(Into::into)))
    }

    pub fn number(self, key: &'static str, number: impl Into<f64>) -> Self {
        self.with(key, Field::Number(number.into()))
    }

    pub fn flag(self, key: &'static str, flag: bool) -> Self {
        self.with(key, Field::Flag(flag))
    }

    fn with(mut self, key: &'static str, field: Field) -> Self {
        self.detail.push((key, field));
        self
    }
}

pub struct Host {
    pub messages: Emitter<HostMessage>,
    window: Window,
    origin: String,
    greeting: RefCell<JsValue>,
    last_question: Cell<u32>,
    /// Each open question's number, and what resolves its promise.
    questions: RefCell<Vec<(u32, Function)>>,
    _listener: EventListener,
}

impl Host {
    /// Greets the loader, if one made this frame.
    pub async fn connect() -> Option<Rc<Self>> {
        let origin = page::query("host").filter(|_| page::is_embed())?;
        let parent = page::parent()?;
        if !is_origin(&origin) || !(is_listed(&origin) || page::config().allowed_origins.is_empty())
        {
            js::warn(&format!("{origin} is not in allowed_origins, so its messages are ignored"));
            return None;
        }
        let host = Rc::new_cyclic(|host: &Weak<Self>| {
            let host = host.clone();
            let receive = move |event: &web_sys::Event| {
                host.upgrade().inspect(|host| host.receive(event.unchecked_ref()));
            };
            Self {
                messages: Emitter::default(),
                window: parent,
                origin,
                greeting: RefCell::default(),
                last_question: Cell::new(0),
                questions: RefCell::default(),
                _listener: js::listen(&window(), "message", receive),
            }
        });
        match host.ask("hello", &[]).await {
            Some(greeting) => *host.greeting.borrow_mut() = greeting,
            None => js::warn("the host page did not answer"),
        }
        Some(host)
    }

    /// Whether the operator trusts the host's origin.
    pub fn is_listed(&self) -> bool {
        is_listed(&self.origin)
    }

    /// The loader's answer to our greeting: its options, saves and token. `undefined` if it gave none.
    pub fn greeting(&self) -> JsValue {
        self.greeting.borrow().clone()
    }

    /// One of the text options that the host gave the loader.
    pub fn option(&self, name: &str) -> Option<String> {
        js::get_text(&self.greeting(), name)
    }

    pub fn flag(&self, name: &str) -> bool {
        js::get(&self.greeting(), name).is_truthy()
    }

    pub fn tell(&self, event: &HostEvent) {
        let detail = js::object(&[]);
        for (key, field) in &event.detail {
            let value = match field {
                Field::Text(text) => text.as_deref().map_or(JsValue::NULL, Into::into),
                Field::Number(number) => (*number).into(),
                Field::Flag(flag) => (*flag).into(),
            };
            js::set(&detail, key, &value);
        }
        self.post(event.name, 0, detail);
    }

    pub async fn ask(&self, kind: &str, fields: &[(&str, JsValue)]) -> Option<JsValue> {
        let id = self.last_question.get() + 1;
        self.last_question.set(id);
        self.post(kind, id, js::object(fields));
        let answer =
            Promise::new(&mut |resolve, _| self.questions.borrow_mut().push((id, resolve)));
        js::within(ANSWER_TIMEOUT_MS, &answer).await
    }

    fn post(&self, kind: &str, id: u32, detail: JsValue) {
        let fields =
            [(TAG, 1.into()), ("type", kind.into()), ("id", id.into()), ("detail", detail)];
        self.window.post_message(&js::object(&fields), &self.origin).ok();
    }

    fn receive(&self, event: &MessageEvent) {
        let is_from_host =
            event.origin() == self.origin && js::get(event, "source") == ***self.window;
        let message = event.data();
        if !is_from_host || js::get(&message, TAG).as_f64() != Some(1.0) {
            return;
        }
        let detail = js::get(&message, "detail");
        self.messages.emit(&match js::get_text(&message, "type").as_deref().unwrap_or_default() {
            "answer" => return self.resolve(js::get(&message, "id").as_f64(), &detail),
            "token" => HostMessage::Token(detail),
            "stored" => HostMessage::Stored {
                key: js::get_text(&detail, "key").unwrap_or_default(),
                value: js::get(&detail, "value"),
            },
            "sign-out" => HostMessage::SignOut,
            "pause" => HostMessage::Pause,
            "resume" => HostMessage::Resume,
            "mute" => HostMessage::Mute(js::get(&detail, "muted").is_truthy()),
            other => {
                return js::warn(&format!("the host sent a message of the unknown type `{other}`"));
            }
        });
    }

    fn resolve(&self, id: Option<f64>, detail: &JsValue) {
        let mut questions = self.questions.borrow_mut();
        if let Some(index) = questions.iter().position(|&(asked, _)| Some(asked.into()) == id) {
            questions.swap_remove(index).1.call1(&JsValue::NULL, detail).ok();
        }
    }
}

fn is_listed(origin: &str) -> bool {
    window().origin() == origin
        || page::config().allowed_origins.iter().any(|allowed| allowed == "*" || allowed == origin)
}
