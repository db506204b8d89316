//! Reading from the server, and changing it.

use crate::api::Api;
use arcade_console_api::{Change, Done};
use serde::de::DeserializeOwned;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

/// What every page shares.
#[derive(Clone, Default, PartialEq)]
pub struct Shared {
    pub api: Api,
    /// Goes up with each change, so that the page is read again.
    pub revision: u32,
    /// Has the page read again.
    pub on_refresh: Callback<()>,
    /// What was done, or what went wrong.
    pub on_outcome: Callback<Result<String, String>>,
}

#[hook]
pub fn use_shared() -> Shared {
    use_context().unwrap_or_default()
}

/// `None` until the first answer. An old answer stays while a new one comes.
#[hook]
pub fn use_fetched<T: DeserializeOwned + 'static>(path: String) -> Option<Result<Rc<T>, String>> {
    let (Shared { api, revision, .. }, answer) = (use_shared(), use_state(|| None));
    let setter = answer.setter();
    use_effect_with((path, revision), move |(path, _)| {
        let (path, is_wanted) = (path.clone(), Rc::new(Cell::new(true)));
        let still_wanted = is_wanted.clone();
        spawn_local(async move {
            let answer = api.get(&path).await.map(Rc::new);
            if still_wanted.get() {
                setter.set(Some(answer));
            }
        });
        move || is_wanted.set(false)
    });
    (*answer).clone()
}

/// Shows an answer, or that there is none.
pub fn shown<T>(fetched: Option<Result<Rc<T>, String>>, view: impl FnOnce(&T) -> Html) -> Html {
    match fetched {
        None => html! { <p>{"Loading…"}</p> },
        Some(Err(fault)) => html! { <p class="fault" role="alert">{fault}</p> },
        Some(Ok(answer)) => view(&answer),
    }
}

/// Sends one change at a time. One that is sent again, after an error, keeps its key.
#[derive(Clone)]
pub struct Sender {
    shared: Shared,
    is_busy: Rc<Cell<bool>>,
    /// The latest that has not been confirmed, and its key.
    unconfirmed: Rc<RefCell<Option<(String, JsValue, String)>>>,
}

#[hook]
pub fn use_sender() -> Sender {
    Sender {
        shared: use_shared(),
        is_busy: use_memo((), |()| Cell::new(false)),
        unconfirmed: use_mut_ref(|| None),
    }
}

impl Sender {
    /// A change that cannot be undone has a `question`, which the operator must confirm.
    pub fn change(&self, change: &Change, question: Option<&str>, on_done: Callback<()>) {
        if question.is_none_or(gloo::dialogs::confirm) {
            self.post("changes".into(), serde_json::json!(change).to_string().into(), on_done);
        }
    }

    /// [`Self::change`], for a button.
    pub fn on_click(&self, change: Change, question: Option<String>) -> Callback<MouseEvent> {
        let sender = self.clone();
        Callback::from(move |_| sender.change(&change, question.as_deref(), Callback::noop()))
    }

    pub fn post(&self, path: String, body: JsValue, on_done: Callback<()>) {
        if self.is_busy.replace(true) {
            return;
        }
        let earlier = self
            .unconfirmed
            .take()
            .filter(|(old_path, old_body, _)| (old_path, old_body) == (&path, &body));
        let key = earlier.map_or_else(
            || format!("{}-{}", js_sys::Date::now(), js_sys::Math::random()),
            |(.., key)| key,
        );
        let sender = self.clone();
        spawn_local(async move {
            let outcome = sender.shared.api.post::<Done>(&path, &key, body.clone()).await;
            match outcome {
                Ok(_) => on_done.emit(()),
                Err(_) => *sender.unconfirmed.borrow_mut() = Some((path, body, key)),
            }
            sender.is_busy.set(false);
            sender
                .shared
                .on_outcome
                .emit(outcome.map(|done| format!("{}.", done.summary.trim_end_matches('.'))));
        });
    }
}
