//! Requests to the API, in one player's name and no other's.

use super::account::Account;
use super::identity::{Identity, Player};
use super::outbox::{Network, Request};
use super::services::Services;
use super::site::{OperatorSite, Source, api_url};
use crate::platform::{http, page};
use arcade_protocol::outbox::{Reply, Verdict};
use futures::future::LocalBoxFuture;
use gloo::utils::document;
use std::rc::Rc;
use wasm_bindgen::JsCast;

/// The way to the server.
pub trait Transport {
    /// What proves the session whose secret is `secret`, as it would be sent now.
    fn credential(&self, secret: Option<String>) -> Credential;

    /// A guest has no credential.
    fn send<'a>(
        &'a self,
        credential: Option<&'a Credential>,
        request: &'a Request,
    ) -> LocalBoxFuture<'a, Option<Reply>>;
}

#[derive(PartialEq)]
pub enum Credential {
    Token(String),
    /// The site's own session, with its CSRF header's name and value.
    Cookie(String, Option<String>),
}

pub struct Api {
    pub account: Rc<Account>,
    pub transport: Rc<dyn Transport>,
    /// A guest can fetch only the routes that need no session.
    pub player: Option<Player>,
}

impl Network for Api {
    /// Sends `request`, and once more if its credential was stale and could be renewed.
    fn send<'a>(&'a self, request: &'a Request) -> LocalBoxFuture<'a, Option<Reply>> {
        Box::pin(async move {
            if self.player.is_none() {
                return self.transport.send(None, request).await;
            }
            // A question to the site now could undo a sign-out that has yet to reach it.
            if self.account.identity.get().player() != self.player.as_ref() {
                return self.reply_for_no_session();
            }
            let used = self.credential();
            let mut reply = None;
            if let Some(credential) = &used {
                reply = self.transport.send(Some(credential), request).await;
                if !reply.as_ref().is_some_and(refuses_credential) {
                    return reply;
                }
            }
            self.account.refresh(used.is_some()).await;
            match self.credential() {
                Some(renewed) if Some(&renewed) != used.as_ref() => {
                    self.transport.send(Some(&renewed), request).await
                }
                Some(_) => reply,
                None => self.reply_for_no_session(),
            }
        })
    }
}

impl Api {
    /// In the name of whoever is playing now.
    pub fn of(services: &Services) -> Rc<Self> {
        let (account, transport) = (services.account.clone(), services.site.clone());
        Rc::new(Self { player: account.identity.get().player().cloned(), account, transport })
    }

    /// `None` unless the site vouches for this very player.
    fn credential(&self) -> Option<Credential> {
        let session = self.account.session();
        (session.player == self.player).then(|| self.transport.credential(session.secret))
    }

    /// A 401, unless the site is merely not answering, which counts as being offline.
    fn reply_for_no_session(&self) -> Option<Reply> {
        let is_silent = matches!(
            self.account.identity.get(),
            Identity::Checking(_)
                | Identity::Disconnected(_)
                | Identity::Unconfirmed { has_lapsed: false, .. }
        );
        (!is_silent).then(|| Reply { status: 401, ..Reply::default() })
    }
}

/// Laravel answers a stale CSRF token with 419, and Rails with a 422 that is not in the API's form.
fn refuses_credential(reply: &Reply) -> bool {
    matches!(reply.status, 401 | 403 | 419)
        || (reply.status == 422 && !Verdict::<()>::read(Some(reply)).is_final())
}

impl Transport for OperatorSite {
    fn credential(&self, secret: Option<String>) -> Credential {
        match self.source() {
            Source::Cookie(header) => Credential::Cookie(header, csrf_cookie().or(secret)),
            _ => Credential::Token(secret.unwrap_or_default()),
        }
    }

    fn send<'a>(
        &'a self,
        credential: Option<&'a Credential>,
        request: &'a Request,
    ) -> LocalBoxFuture<'a, Option<Reply>> {
        let Request { route, body, idempotency_key: key } = request;
        let mut headers = vec![("Accept", "application/json".into())];
        headers.extend(match credential {
            Some(Credential::Token(token)) => {
                Some(("Authorization", format!("Bearer {token}").into()))
            }
            Some(Credential::Cookie(header, Some(value))) => Some((header.as_str(), value.into())),
            _ => None,
        });
        headers.extend(body.as_ref().map(|_| ("Content-Type", "application/json".into())));
        headers.extend(key.as_ref().map(|key| ("Idempotency-Key", format!("\"{key}\"").into())));
        Box::pin(async move {
            http::send(http::Request {
                url: &api_url(route),
                headers: &headers,
                body: body.as_deref(),
                with_cookies: matches!(credential, Some(Credential::Cookie(..))),
            })
            .await
        })
    }
}

fn csrf_cookie() -> Option<String> {
    let name = page::config().csrf_cookie.clone()?;
    let cookies = document().unchecked_into::<web_sys::HtmlDocument>().cookie().ok()?;
    let value = cookies
        .split(';')
        .find_map(|cookie| cookie.trim_ascii().strip_prefix(&name)?.strip_prefix('='))?;
    js_sys::decode_uri_component(value).ok().map(Into::into)
}
