//! Who is playing, and requests made in their name. The site keeps the accounts.

use super::http::{self, Request};
use super::signals::{self, Signal};
use super::{device, host, js, page, storage};
use arcade_protocol::api::{Stats, routes};
use arcade_protocol::config::is_web_address;
use arcade_protocol::json;
use arcade_protocol::outbox::Reply;
use gloo::utils::{document, window};
use js_sys::JSON;
use std::cell::RefCell;
use wasm_bindgen::{JsCast, JsValue};

#[derive(Clone, Default, PartialEq)]
struct Session {
    player: Option<String>,
    /// A bearer token, or the CSRF token of a site that uses its own cookie.
    secret: Option<String>,
}

/// Who says who is signed in.
enum Source {
    Host,
    TokenUrl(String),
    /// The site answers the API itself, and wants this header.
    Cookie(String),
    Nobody,
}

thread_local!(static SESSION: RefCell<Session> = RefCell::default());

fn source() -> Source {
    let config = page::config();
    match (&config.csrf_header, &config.token_url) {
        _ if js::get(&host::greeting(), "givesTokens").is_truthy() => Source::Host,
        // A page that the operator has not listed must not get to use our cookies.
        _ if host::is_stranger() => Source::Nobody,
        (Some(header), _) => Source::Cookie(header.clone()),
        (None, Some(url)) => Source::TokenUrl(url.clone()),
        (None, None) => Source::Nobody,
    }
}

/// The signed-in player's id; `None` for a guest.
pub fn player() -> Option<String> {
    SESSION.with_borrow(|session| session.player.clone())
}

/// Finds out who is playing. If the site cannot be reached, it is whoever played last.
pub async fn start() {
    let session = match source() {
        Source::Nobody => return,
        Source::Host => session_of_token(&host::greeting()),
        _ => ask_for_session(false).await,
    };
    if session.is_none() {
        let player = device::get().last_player;
        signals::notify_once(if player.is_some() {
            "notice.last_player"
        } else {
            "notice.unknown_player"
        });
        SESSION.set(Session { player, secret: None });
    }
    enter(session);
}

/// Asks the site again who is signed in.
async fn refresh(has_expired: bool) {
    enter(ask_for_session(has_expired).await);
}

async fn ask_for_session(has_expired: bool) -> Option<Session> {
    match source() {
        Source::Host => host::ask("token", &[("expired", has_expired.into())])
            .await
            .and_then(|answer| session_of_token(&answer)),
        Source::TokenUrl(url) => {
            ask_site(&url, &|body| session_of_token(&JSON::parse(body).ok()?)).await
        }
        Source::Cookie(_) => ask_site(&api_url(routes::STATS), &session_of_stats).await,
        Source::Nobody => None,
    }
}

/// Checks that the same person is still there, when they come back to the page.
pub fn recheck() {
    js::spawn(refresh(false));
}

/// The host has signed someone in or out, or renewed their token.
pub fn take_host_token(message: &JsValue) {
    js_sys::Reflect::set(&host::greeting(), &"givesTokens".into(), &true.into()).ok();
    enter(session_of_token(message));
    signals::send(&Signal::WorthRetrying);
}

async fn ask_site(url: &str, read: &dyn Fn(&str) -> Option<Session>) -> Option<Session> {
    let reply = http::send(Request { url, headers: &[], body: None, with_cookies: true }).await?;
    match reply.status {
        200 => read(reply.body.trim_start_matches('\u{feff}')),
        204 | 401 | 403 => Some(Session::default()),
        _ => None,
    }
}

/// `None` means that nothing was learned, so nothing changes.
fn enter(session: Option<Session>) {
    let Some(session) = session else { return };
    let player = session.player.clone();
    if device::get().last_player != player {
        device::update(&|device| device.last_player.clone_from(&player));
    }
    if SESSION.replace(session).player != player {
        signals::send(&Signal::PlayerChanged);
    }
}

/// Reads `{token}`: a token, or null for a guest.
fn session_of_token(holder: &JsValue) -> Option<Session> {
    let token = js::get(holder, "token");
    if token.is_null() {
        return Some(Session::default());
    }
    let token = token.as_string()?;
    let player = subject_of(&token);
    if player.is_none() {
        js::warn("the token is not a JWT whose `sub` is text, so play is as a guest");
    }
    Some(Session { player, secret: Some(token) })
}

/// Whom a token is for. This only picks the save; the server checks the signature.
fn subject_of(token: &str) -> Option<String> {
    let standard = |c| {
        if c == '-' {
            '+'
        } else if c == '_' {
            '/'
        } else {
            c
        }
    };
    let payload: String = token.split('.').nth(1)?.chars().map(standard).collect();
    let bytes = window().atob(&payload).ok()?.chars().map(|byte| byte as u8).collect();
    js::get_text(&JSON::parse(&String::from_utf8(bytes).ok()?).ok()?, "sub")
}

fn session_of_stats(body: &str) -> Option<Session> {
    let stats: Stats = json::parse(body).ok()?;
    Some(Session { player: Some(stats.player), secret: stats.csrf_token })
}

fn api_url(route: &str) -> String {
    match &page::config().api_url {
        Some(base) => [base.trim_end_matches('/'), "/", route].concat(),
        None => route.into(),
    }
}

/// Whether the site answers the API itself, and so has only Coin Bag Shooter's routes.
pub fn has_own_back_end() -> bool {
    matches!(source(), Source::Cookie(_))
}

/// Fetches a route that needs no session.
pub async fn read_as_guest(route: &str) -> Option<Reply> {
    http::send(Request { url: &api_url(route), headers: &[], body: None, with_cookies: false })
        .await
}

/// A request to the API that only `player`'s session may make.
pub struct Call<'a> {
    pub player: &'a str,
    pub route: &'a str,
    pub body: Option<&'a str>,
    pub idempotency_key: Option<&'a str>,
}

/// Sends `call`, and once more if the session had lapsed and could be renewed.
pub async fn send(call: Call<'_>) -> Option<Reply> {
    let used = SESSION.with_borrow(Session::clone);
    let reply = send_as(&used, &call).await?;
    if !matches!(reply.status, 401 | 403) {
        return Some(reply);
    }
    refresh(true).await;
    let renewed = SESSION.with_borrow(Session::clone);
    if renewed != used {
        send_as(&renewed, &call).await
    } else {
        // With no token to send, it is the site's silence that stopped us.
        (used.secret.is_some() || !reply.body.is_empty()).then_some(reply)
    }
}

async fn send_as(session: &Session, call: &Call<'_>) -> Option<Reply> {
    let unauthorised = Some(Reply { status: 401, ..Reply::default() });
    let source = source();
    let mut headers = vec![("Accept", "application/json".into())];
    match (&source, &session.secret) {
        _ if session.player.as_deref() != Some(call.player) => return unauthorised,
        (Source::Cookie(header), secret) => {
            headers.extend(
                csrf_cookie().or(secret.clone()).map(|value| (header.as_str(), value.into())),
            );
        }
        (_, Some(token)) => headers.push(("Authorization", ["Bearer ", token].concat().into())),
        (_, None) => return unauthorised,
    }
    headers.extend(call.body.map(|_| ("Content-Type", "application/json".into())));
    headers.extend(
        call.idempotency_key.map(|key| ("Idempotency-Key", ["\"", key, "\""].concat().into())),
    );
    let with_cookies = matches!(source, Source::Cookie(_));
    http::send(Request {
        url: &api_url(call.route),
        headers: &headers,
        body: call.body,
        with_cookies,
    })
    .await
}

fn csrf_cookie() -> Option<String> {
    let name = page::config().csrf_cookie.clone()?;
    let cookies = document().unchecked_into::<web_sys::HtmlDocument>().cookie().ok()?;
    let value = cookies
        .split(';')
        .find_map(|cookie| cookie.trim_ascii().strip_prefix(&name)?.strip_prefix('='))?;
    js_sys::decode_uri_component(value).ok().map(Into::into)
}

fn link(host_option: &str, configured: &Option<String>) -> Option<String> {
    let url = host::option(host_option).or(configured.clone())?;
    is_web_address(&url).then_some(url)
}

/// The site's page for giving coins to causes.
pub fn allocate_url() -> Option<String> {
    link("allocateUrl", &page::config().allocate_url)
}

fn sign_in_url() -> Option<String> {
    link("signInUrl", &page::config().sign_in_url)
}

pub fn offers_sign_in() -> bool {
    sign_in_url().is_some() || js::get(&host::greeting(), "handlesSignIn").is_truthy()
}

/// Leads the player to the site's sign-in. `{return}` in its address becomes the way back.
pub fn sign_in() -> Option<()> {
    let base = document().base_uri().ok()??;
    let url = sign_in_url()
        .and_then(|url| web_sys::Url::new_with_base(&url, &base).ok())
        .map(|url| url.href());
    if host::is_connected() {
        host::tell("sign-in", &[("url", url.into()), ("mustStay", storage::has_unsaved().into())]);
        return Some(());
    }
    let top = window().top().ok()??;
    // Another origin's address cannot be read; the referrer is as much as it lets us know.
    let here = top.location().href().unwrap_or_else(|_| document().referrer());
    let url = js_sys::JsString::from(url?).replace_by_pattern(
        &js_sys::RegExp::new("\\{return}|%7Breturn%7D", ""),
        &String::from(js_sys::encode_uri_component(&here)),
    );
    if storage::has_unsaved() {
        // Leaving would lose it. The sign-in is noticed when the focus comes back.
        return window().open_with_url(&String::from(url)).ok().map(drop);
    }
    top.location().set_href(&String::from(url)).ok()
}
