//! The page that embeds us with `embed.js`. The messages are in `docs/embedding.md`.

use super::signals::{self, Signal};
use super::{account, device, js, page, storage};
use arcade_protocol::config::is_origin;
use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::{Function, Promise};
use std::cell::{Cell, OnceCell, RefCell};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Window};

/// Marks our messages, and is the protocol's version.
const TAG: &str = "bubbleArcade";
/// The loader may itself be waiting for a token.
const ANSWER_TIMEOUT_MS: u32 = 20_000;

struct Host {
    window: Window,
    origin: String,
    options: RefCell<JsValue>,
    variant: RefCell<JsValue>,
    last_question: Cell<u32>,
    /// Each open question's number, and what resolves its promise.
    questions: RefCell<Vec<(u32, Function)>>,
    _listener: EventListener,
}

thread_local!(static HOST: OnceCell<Host> = const { OnceCell::new() });

fn with_host<T>(action: impl FnOnce(&Host) -> T) -> Option<T> {
    HOST.with(|host| host.get().map(action))
}

/// Greets the loader, if one made this frame, and takes its options, saves and token.
pub async fn connect() {
    let Some(origin) = page::query("host").filter(|_| page::is_embed()) else { return };
    let Some(parent) = window().parent().ok().flatten().filter(|parent| *parent != window()) else {
        return;
    };
    if !is_origin(&origin) || !(is_listed(&origin) || page::config().allowed_origins.is_empty()) {
        return js::warn(&format!(
            "{origin} is not in allowed_origins, so its messages are ignored"
        ));
    }
    let host = Host {
        window: parent,
        origin,
        options: RefCell::default(),
        variant: RefCell::new(JsValue::NULL),
        last_question: Cell::new(0),
        questions: RefCell::default(),
        _listener: js::listen(
            &window(),
            "message",
            Box::new(|event| receive(event.unchecked_ref())),
        ),
    };
    HOST.with(|cell| drop(cell.set(host)));
    match ask("hello", &[]).await {
        Some(answer) => {
            storage::use_host(&js::get(&answer, "storage"));
            with_host(|host| host.options.replace(answer));
        }
        None => js::warn("the host page did not answer"),
    }
}

fn is_listed(origin: &str) -> bool {
    window().origin() == origin
        || page::config().allowed_origins.iter().any(|allowed| allowed == "*" || allowed == origin)
}

/// Whether a page that the operator has not listed is driving this frame.
pub fn is_stranger() -> bool {
    with_host(|host| !is_listed(&host.origin)).unwrap_or(false)
}

/// Whether the loader has answered.
pub fn is_connected() -> bool {
    greeting().is_object()
}

/// All that the loader said when it was greeted.
pub fn greeting() -> JsValue {
    with_host(|host| host.options.borrow().clone()).unwrap_or_default()
}

/// One of the text options that the host gave the loader.
pub fn option(name: &str) -> Option<String> {
    js::get_text(&greeting(), name)
}

/// Names the A/B variant that every later event carries.
pub fn set_variant(variant: Option<&str>) {
    with_host(|host| host.variant.replace(variant.map_or(JsValue::NULL, Into::into)));
}

/// Announces an event.
pub fn tell(kind: &str, fields: &[(&str, JsValue)]) {
    let variant = with_host(|host| host.variant.borrow().clone()).unwrap_or_default();
    post(kind, 0, &[fields, &[("variant", variant)]].concat());
}

/// Asks at once; the result waits for the answer.
pub fn ask(
    kind: &str,
    fields: &[(&str, JsValue)],
) -> impl Future<Output = Option<JsValue>> + use<> {
    let question = with_host(|host| {
        let id = host.last_question.get() + 1;
        host.last_question.set(id);
        post(kind, id, fields);
        Promise::new(&mut |resolve, _| host.questions.borrow_mut().push((id, resolve)))
    });
    async move { js::within(ANSWER_TIMEOUT_MS, &question?).await }
}

fn post(kind: &str, id: u32, fields: &[(&str, JsValue)]) {
    let message = js::object(&[
        (TAG, 1.into()),
        ("type", kind.into()),
        ("id", id.into()),
        ("detail", js::object(fields)),
    ]);
    with_host(|host| host.window.post_message(&message, &host.origin).ok());
}

fn receive(event: &MessageEvent) {
    let from_host = with_host(|host| {
        event.origin() == host.origin && js::get(event, "source") == ***host.window
    });
    let message = event.data();
    if from_host != Some(true) || js::get(&message, TAG).as_f64() != Some(1.0) {
        return;
    }
    let detail = js::get(&message, "detail");
    match js::get_text(&message, "type").as_deref().unwrap_or_default() {
        "answer" => answer(js::get(&message, "id").as_f64(), &detail),
        "token" => account::take_host_token(&detail),
        "stored" => storage::take_host_value(&detail),
        "pause" => signals::send(&Signal::HostPaused(true)),
        "resume" => signals::send(&Signal::HostPaused(false)),
        "mute" => device::update(&|device| device.muted = js::get(&detail, "muted").is_truthy()),
        other => js::warn(&format!("the host sent a message of the unknown type `{other}`")),
    }
}

fn answer(id: Option<f64>, detail: &JsValue) {
    with_host(|host| {
        let mut questions = host.questions.borrow_mut();
        let index = questions.iter().position(|&(asked, _)| Some(asked.into()) == id)?;
        questions.swap_remove(index).1.call1(&JsValue::NULL, detail).ok()
    });
}
