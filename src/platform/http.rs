//! Requests that always end: with a reply, or with nothing.

use super::runtime::spawn;
use super::{js, page};
use arcade_protocol::outbox::{REQUEST_TIMEOUT_MS, Reply};
use arcade_protocol::records;
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, EventTarget, Response};

pub struct Request<'a> {
    pub url: &'a str,
    pub headers: &'a [(&'a str, JsValue)],
    /// With a body it is a POST, and else a GET.
    pub body: Option<&'a str>,
    /// Whether cookies go to another origin too.
    pub with_cookies: bool,
}

/// `None` if the network failed, or the whole reply did not come in time.
pub async fn send(request: Request<'_>) -> Option<Reply> {
    exchange(request, "no-store").await
}

/// The text of a file in `assets/`, from the browser's cache unless it is wanted `afresh`.
pub async fn asset(path: &str, afresh: bool) -> Option<String> {
    let url = &page::asset_url(path);
    let request = Request { url, headers: &[], body: None, with_cookies: false };
    let reply = exchange(request, if afresh { "reload" } else { "default" }).await?;
    (reply.status == 200).then_some(reply.body)
}

/// One of the operator's files, which is below the site's root.
pub async fn operators_file(url: &str) -> Option<Reply> {
    exchange(Request { url, headers: &[], body: None, with_cookies: false }, "no-cache").await
}

/// Has the service worker keep files in `assets/`, for as long as the result is kept. On a first
/// visit it sees no request until it has taken the page over.
pub fn keep_for_offline(paths: Vec<String>) -> Option<EventListener> {
    let workers: EventTarget = js::get(&window().navigator(), "serviceWorker").dyn_into().ok()?;
    let fetch = move || {
        for path in paths.clone() {
            spawn(async move { _ = asset(&path, false).await });
        }
    };
    if js::get(&workers, "controller").is_object() {
        fetch();
    }
    Some(js::listen(&workers, "controllerchange", move |_| fetch()))
}

async fn exchange(request: Request<'_>, cache: &str) -> Option<Reply> {
    let abort = AbortController::new().ok()?;
    let options = js::object(&[
        ("method", if request.body.is_some() { "POST" } else { "GET" }.into()),
        ("headers", js::object(request.headers)),
        ("body", request.body.into()),
        ("credentials", if request.with_cookies { "include" } else { "same-origin" }.into()),
        ("cache", cache.into()),
        // Play records are sent as the page closes.
        ("keepalive", request.url.ends_with(records::ROUTE).into()),
        ("signal", abort.signal().into()),
    ]);
    let _deadline = Timeout::new(REQUEST_TIMEOUT_MS, move || abort.abort());
    let fetched = window().fetch_with_str_and_init(request.url, options.unchecked_ref());
    let response: Response = JsFuture::from(fetched).await.ok()?.unchecked_into();
    let body = JsFuture::from(response.text().ok()?).await.ok()?.as_string()?;
    let retry_after = response.headers().get("Retry-After").ok().flatten();
    Some(Reply {
        // A route that needs a session often sends a guest to the sign-in page.
        status: if response.redirected() && body.trim_ascii().starts_with('<') {
            401
        } else {
            response.status()
        },
        body,
        retry_after_seconds: retry_after.and_then(|text| seconds_until(&text)),
    })
}

/// `Retry-After` is a number of seconds or a date.
fn seconds_until(retry_after: &str) -> Option<u32> {
    retry_after.parse().ok().or_else(|| {
        let seconds = (js_sys::Date::parse(retry_after) - js_sys::Date::now()) / 1000.0;
        (seconds > 0.0).then(|| seconds.min(u32::MAX.into()).ceil() as u32)
    })
}
