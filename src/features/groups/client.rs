//! Asks the server about groups. Nothing here is kept for later: the player is waiting.

use crate::components::{Button, Icon};
use crate::features::hooks::use_async;
use crate::platform::runtime::spawn;
use crate::platform::text::Text;
use crate::shell::api::Api;
use crate::shell::context::use_services;
use crate::shell::outbox::{Network, Request};
use arcade_protocol::api::Problem;
use arcade_protocol::groups::{Groups, routes};
use arcade_protocol::json;
use serde::de::DeserializeOwned;
use std::rc::Rc;
use yew::prelude::*;

/// The server's code for what went wrong. It is empty if the server gave none.
pub type Failure = String;

pub fn group_route(group: u64, rest: &str) -> String {
    format!("{}/{group}/{rest}", routes::GROUPS)
}

/// For a route that takes no body.
pub fn bare_post(route: String) -> Request {
    Request { body: Some(String::new()), ..Request::get(route) }
}

pub async fn ask<T: DeserializeOwned>(api: &Api, request: &Request) -> Result<T, Failure> {
    match api.send(request).await.unwrap_or_default() {
        reply if reply.status == 200 => json::parse(&reply.body).map_err(|_| Failure::new()),
        reply if reply.status == 401 => Err("signed_out".into()),
        reply => Err(json::parse::<Problem>(&reply.body).unwrap_or_default().code),
    }
}

pub fn failure(text: &Text, code: &str) -> Html {
    let key = Some(format!("group.failure.{code}")).filter(|key| text.has(key));
    html! {
        <p class="warning" role="alert" data-testid="group-failure">{text.get(key.as_deref().unwrap_or("group.failed"))}</p>
    }
}

/// The answer to the latest request.
pub struct Fetched<T> {
    answer: Option<Result<Rc<T>, Failure>>,
    pub on_retry: Callback<()>,
}

impl<T> Fetched<T> {
    /// `view` of the answer, or else a spinner, or what went wrong.
    pub fn view(&self, text: &Text, view: impl FnOnce(&T) -> Html) -> Html {
        match &self.answer {
            Some(Ok(answer)) => view(answer),
            Some(Err(code)) => html! {
                <>
                    {failure(text, code)}
                    if code != "unknown_invitation" {
                        <Button label={text.get("boot.retry")} icon={Icon::AGAIN} test_id="retry" onclick={&self.on_retry} />
                    }
                </>
            },
            None => {
                html! { <i class="spinner" role="img" aria-label={text.get("boot.loading")} /> }
            }
        }
    }

    pub fn get(&self) -> Option<Rc<T>> {
        self.answer.clone()?.ok()
    }
}

#[hook]
pub fn use_fetched<T: DeserializeOwned + 'static>(request: Request) -> Fetched<T> {
    let services = use_services();
    let fetch = |request| async move { ask(&Api::of(&services), &request).await.map(Rc::new) };
    let (answer, on_retry) = use_async(request, fetch);
    Fetched { answer, on_retry }
}

/// A change to the player's groups.
#[derive(Clone)]
pub struct Change {
    pub send: Callback<Request>,
    pub is_busy: bool,
    pub failure: Option<Failure>,
}

/// `on_done` is given the groups as they then are.
#[hook]
pub fn use_change(on_done: Callback<Groups>) -> Change {
    let (services, is_busy, failure) = (use_services(), use_mut_ref(|| false), use_state(|| None));
    let (busy, setter) = (is_busy.clone(), failure.setter());
    let send = Callback::from(move |request: Request| {
        if busy.replace(true) {
            return;
        }
        let (api, busy, failure, on_done) =
            (Api::of(&services), busy.clone(), setter.clone(), on_done.clone());
        failure.set(None);
        spawn(async move {
            let answer = ask(&api, &request).await;
            busy.replace(false);
            failure.set(answer.map(|groups| on_done.emit(groups)).err());
        });
    });
    Change { send, is_busy: *is_busy.borrow(), failure: (*failure).clone() }
}
