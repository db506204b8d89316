//! Requests to the API, in one player's name and no other's.

use super::account::{Account, Session, Source, api_url};
use super::outbox::{Network, Request};
use crate::platform::{http, page};
use arcade_protocol::outbox::Reply;
use futures::future::LocalBoxFuture;
use gloo::utils::document;
use std::rc::Rc;
use wasm_bindgen::JsCast;

pub struct Api {
    pub account: Rc<Account>,
    /// A guest can fetch only the routes that need no session.
    pub player: Option<Rc<str>>,
}

impl Network for Api {
    /// Sends `request`, and once more if the session had lapsed and could be renewed.
    fn send<'a>(&'a self, request: &'a Request) -> LocalBoxFuture<'a, Option<Reply>> {
        Box::pin(async move {
            let used = self.account.session();
            let reply = self.send_as(&used, request).await?;
            if self.player.is_none() || !matches!(reply.status, 401 | 403) {
                return Some(reply);
            }
            self.account.refresh(true).await;
            let renewed = self.account.session();
            if renewed != used {
                return self.send_as(&renewed, request).await;
            }
            // With no token to send, it is the site's silence that stopped us.
            (used.secret.is_some() || !reply.body.is_empty()).then_some(reply)
        })
    }
}

impl Api {
    async fn send_as(&self, session: &Session, request: &Request) -> Option<Reply> {
        let unauthorised = Some(Reply { status: 401, ..Reply::default() });
        let source = self.account.source();
        let mut headers = vec![("Accept", "application/json".into())];
        match (&source, &session.secret) {
            _ if self.player.is_none() => {}
            _ if session.player != self.player => return unauthorised,
            (Source::Cookie(header), secret) => {
                let value = csrf_cookie().or(secret.clone());
                headers.extend(value.map(|value| (header.as_str(), value.into())));
            }
            (_, Some(token)) => headers.push(("Authorization", format!("Bearer {token}").into())),
            (_, None) => return unauthorised,
        }
        let Request { route, body, idempotency_key: key } = request;
        headers.extend(body.as_ref().map(|_| ("Content-Type", "application/json".into())));
        headers.extend(key.as_ref().map(|key| ("Idempotency-Key", format!("\"{key}\"").into())));
        http::send(http::Request {
            url: &api_url(route),
            headers: &headers,
            body: body.as_deref(),
            with_cookies: self.player.is_some() && matches!(source, Source::Cookie(_)),
        })
        .await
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
