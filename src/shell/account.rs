//! Who is playing. The site keeps the accounts, and we only ask it.

use super::device::DeviceStore;
use super::notices::Notices;
use crate::platform::emitter::Observable;
use crate::platform::host::Host;
use crate::platform::http::{self, Request};
use crate::platform::{js, page};
use arcade_protocol::api::routes;
use gloo::utils::window;
use js_sys::JSON;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::JsValue;

#[derive(Clone, Default, PartialEq)]
pub(super) struct Session {
    pub player: Option<Rc<str>>,
    /// A bearer token, or the CSRF token of a site that uses its own cookie.
    pub secret: Option<String>,
}

/// Who says who is signed in.
pub(super) enum Source {
    Host(Rc<Host>),
    TokenUrl(String),
    /// The site answers the API itself, and wants this header.
    Cookie(String),
    Nobody,
}

pub struct Account {
    /// The signed-in player's id; `None` for a guest.
    pub player: Observable<Option<Rc<str>>>,
    secret: RefCell<Option<String>>,
    host: Option<Rc<Host>>,
    host_gives_tokens: Cell<bool>,
    device: Rc<DeviceStore>,
}

impl Account {
    /// Finds out who is playing. If the site cannot be reached, it is whoever played last.
    pub async fn open(host: Option<Rc<Host>>, device: Rc<DeviceStore>, notices: &Notices) -> Self {
        let account = Self {
            player: Observable::default(),
            secret: RefCell::default(),
            host_gives_tokens: Cell::new(
                host.as_ref().is_some_and(|host| host.flag("givesTokens")),
            ),
            host,
            device,
        };
        let session = match account.source() {
            Source::Nobody => return account,
            Source::Host(host) => session_of_token(&host.greeting()),
            _ => account.ask_for_session(false).await,
        };
        if session.is_none() {
            let player = account.device.current.get().last_player.as_deref().map(Rc::from);
            let notice =
                if player.is_some() { "notice.last_player" } else { "notice.unknown_player" };
            notices.raise(notice);
            account.player.set(player);
        }
        account.enter(session);
        account
    }

    /// Asks the site again who is signed in.
    pub async fn refresh(&self, has_expired: bool) {
        self.enter(self.ask_for_session(has_expired).await);
    }

    /// The host has signed someone in or out, or renewed their token.
    pub fn take_host_token(&self, message: &JsValue) {
        self.host_gives_tokens.set(true);
        self.enter(session_of_token(message));
    }

    /// Whether the site answers the API itself, and so has only Coin Bag Shooter's routes.
    pub fn has_own_back_end(&self) -> bool {
        matches!(self.source(), Source::Cookie(_))
    }

    pub(super) fn session(&self) -> Session {
        Session { player: self.player.get(), secret: self.secret.borrow().clone() }
    }

    pub(super) fn source(&self) -> Source {
        let config = page::config();
        match (&self.host, &config.csrf_header, &config.token_url) {
            (Some(host), ..) if self.host_gives_tokens.get() => Source::Host(host.clone()),
            // A page that the operator has not listed must not get to use our cookies.
            (Some(host), ..) if !host.is_listed() => Source::Nobody,
            (_, Some(header), _) => Source::Cookie(header.clone()),
            (_, None, Some(url)) => Source::TokenUrl(url.clone()),
            (_, None, None) => Source::Nobody,
        }
    }

    async fn ask_for_session(&self, has_expired: bool) -> Option<Session> {
        match self.source() {
            Source::Host(host) => {
                session_of_token(&host.ask("token", &[("expired", has_expired.into())]).await?)
            }
            Source::TokenUrl(url) => {
                ask_site(&url, |body| session_of_token(&JSON::parse(body).ok()?)).await
            }
            Source::Cookie(_) => ask_site(&api_url(routes::STATS), session_of_stats).await,
            Source::Nobody => None,
        }
    }

    /// `None` means that nothing was learned, so nothing changes.
    fn enter(&self, session: Option<Session>) {
        let Some(Session { player, secret }) = session else { return };
        let last_player = player.as_deref().map(String::from);
        self.device.update(move |device| device.last_player.clone_from(&last_player));
        self.secret.replace(secret);
        self.player.set(player);
    }
}

pub(super) fn api_url(route: &str) -> String {
    match &page::config().api_url {
        Some(base) => format!("{}/{route}", base.trim_end_matches('/')),
        None => route.into(),
    }
}

async fn ask_site(url: &str, read: fn(&str) -> Option<Session>) -> Option<Session> {
    let reply = http::send(Request { url, headers: &[], body: None, with_cookies: true }).await?;
    match reply.status {
        200 => read(&reply.body),
        204 | 401 | 403 => Some(Session::default()),
        _ => None,
    }
}

/// Reads `{token}`: a token, or null for a guest.
fn session_of_token(holder: &JsValue) -> Option<Session> {
    let token = js::get(holder, "token");
    if token.is_null() {
        return Some(Session::default());
    }
    let token = token.as_string()?;
    let player = subject_of(&token).map(Rc::from);
    if player.is_none() {
        js::warn("the token is not a JWT whose `sub` is text, so play is as a guest");
    }
    Some(Session { player, secret: Some(token) })
}

/// Whom a token is for. This only picks the save; the server checks the signature.
fn subject_of(token: &str) -> Option<String> {
    let payload = token.split('.').nth(1)?.replace('-', "+").replace('_', "/");
    let bytes = window().atob(&payload).ok()?.chars().map(|byte| byte as u8).collect();
    js::get_text(&JSON::parse(&String::from_utf8(bytes).ok()?).ok()?, "sub")
}

fn session_of_stats(body: &str) -> Option<Session> {
    let stats = JSON::parse(body.trim_start_matches('\u{feff}')).ok()?;
    let player = js::get_text(&stats, "player")?.into();
    Some(Session { player: Some(player), secret: js::get_text(&stats, "csrf_token") })
}
