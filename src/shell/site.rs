//! Asks the operator's site who is signed in. It keeps the accounts, and we keep none.

use super::identity::Player;
use crate::platform::host::Host;
use crate::platform::http::{self, Request};
use crate::platform::{js, page};
use arcade_protocol::api::routes;
use futures::future::LocalBoxFuture;
use gloo::utils::window;
use js_sys::{JSON, JsString, RegExp};
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsValue;

#[derive(Clone, Default, PartialEq)]
pub struct Session {
    /// `None` for a guest.
    pub player: Option<Player>,
    /// A bearer token, or the CSRF token of a site that uses its own cookie.
    pub secret: Option<String>,
}

pub trait Site {
    /// Whether anyone can be signed in here at all.
    fn has_accounts(&self) -> bool {
        true
    }

    /// `None` if the site cannot say.
    fn ask(&self, has_expired: bool) -> LocalBoxFuture<'_, Option<Session>>;
}

/// Who says who is signed in.
pub(super) enum Source {
    Host(Rc<Host>),
    TokenUrl(String),
    /// The site answers the API itself, and wants this header.
    Cookie(String),
    Nobody,
}

pub struct OperatorSite {
    host: Option<Rc<Host>>,
    pub(super) host_gives_tokens: Cell<bool>,
}

impl OperatorSite {
    pub fn new(host: Option<Rc<Host>>) -> Self {
        let host_gives_tokens =
            Cell::new(host.as_ref().is_some_and(|host| host.flag("givesTokens")));
        Self { host, host_gives_tokens }
    }

    /// As [`Site::ask`], but a host has already said it in its greeting.
    pub async fn first_session(&self) -> Option<Session> {
        match self.source() {
            Source::Host(host) => session_of_token(&host.greeting()),
            _ => self.ask(false).await,
        }
    }

    /// Whether the site answers the API itself, and so has only Coin Bag Shooter's routes.
    pub fn has_own_back_end(&self) -> bool {
        matches!(self.source(), Source::Cookie(_))
    }

    /// Whether a guest here could come to have a token.
    pub fn may_give_tokens(&self) -> bool {
        match self.source() {
            Source::Host(_) | Source::TokenUrl(_) => true,
            Source::Cookie(_) => false,
            Source::Nobody => self.host.as_ref().is_some_and(|host| host.flag("handlesSignIn")),
        }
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
}

impl Site for OperatorSite {
    fn has_accounts(&self) -> bool {
        !matches!(self.source(), Source::Nobody)
    }

    fn ask(&self, has_expired: bool) -> LocalBoxFuture<'_, Option<Session>> {
        Box::pin(async move {
            match self.source() {
                Source::Host(host) => {
                    session_of_token(&host.ask("token", &[("expired", has_expired.into())]).await?)
                }
                Source::TokenUrl(url) => {
                    ask_site(&url, |body| session_of_token(&JSON::parse(body).ok()?)).await
                }
                Source::Cookie(_) => ask_site(&api_url(routes::STATS), session_of_stats).await,
                Source::Nobody => Some(Session::default()),
            }
        })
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
pub(super) fn session_of_token(holder: &JsValue) -> Option<Session> {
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
    let digits = token.split('.').nth(1)?.chars().map(|digit| match digit {
        '-' => '+',
        '_' => '/',
        _ => digit,
    });
    // `atob` gives a character for each byte.
    let bytes = window().atob(&digits.collect::<String>()).ok()?;
    let payload = String::from_utf8(bytes.chars().map(|byte| byte as u8).collect()).ok()?;
    // A whole number is read as its digits, since parsing would round a long one.
    let number = RegExp::new(r#"("sub"\s*:\s*)(-?\d+)(?:\.0+)?(?=\s*[,}])"#, "g");
    let payload = JsString::from(payload).replace_by_pattern(&number, r#"$1"$2""#);
    js::get_text(&JSON::parse(&String::from(payload)).ok()?, "sub")
}

fn session_of_stats(body: &str) -> Option<Session> {
    let stats = JSON::parse(body.trim_start_matches('\u{feff}')).ok()?;
    let player = js::get_text(&stats, "player")?.into();
    Some(Session { player: Some(player), secret: js::get_text(&stats, "csrf_token") })
}
