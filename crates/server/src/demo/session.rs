//! The demo's stand-in for a site's accounts. Anyone may sign in as anyone,
//! so the cookie is simply the name.

use crate::PlayerId;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName, header};
use percent_encoding::{CONTROLS, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use std::convert::Infallible;

const COOKIE: &str = "arcade_demo=";
const ATTRIBUTES: &str = "Path=/demo; HttpOnly; SameSite=Lax";
const LIFETIME_SECONDS: u32 = 30 * 86_400;

/// Who is signed in, if anyone.
pub struct Session(pub Option<PlayerId>);

impl<S: Sync> FromRequestParts<S> for Session {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let player = parts.headers.get_all(header::COOKIE).iter().find_map(|line| {
            let line = String::from_utf8_lossy(line.as_bytes());
            let name = line.split(';').find_map(|cookie| cookie.trim().strip_prefix(COOKIE))?;
            percent_decode_str(name).decode_utf8().ok()?.parse().ok()
        });
        Ok(Self(player))
    }
}

pub fn start(player: &PlayerId) -> [(HeaderName, String); 1] {
    let name = utf8_percent_encode(player.as_str(), NON_ALPHANUMERIC);
    [(header::SET_COOKIE, format!("{COOKIE}{name}; Max-Age={LIFETIME_SECONDS}; {ATTRIBUTES}"))]
}

pub fn end() -> [(HeaderName, String); 1] {
    [(header::SET_COOKIE, format!("{COOKIE}; Max-Age=0; {ATTRIBUTES}"))]
}

/// `address` as a path on this site, unless it leads anywhere else.
pub fn own_path(address: &str, headers: &HeaderMap) -> Option<String> {
    let path = match address.strip_prefix("https://").or(address.strip_prefix("http://")) {
        Some(rest) => ["host", "x-forwarded-host"]
            .into_iter()
            .filter_map(|name| rest.strip_prefix(headers.get(name)?.to_str().ok()?))
            .find(|path| path.starts_with('/'))?,
        None => address,
    };
    // Browsers read both `//host` and `/\host` as another site.
    let is_local = path.strip_prefix('/').is_some_and(|rest| !rest.starts_with(['/', '\\']));
    is_local.then(|| utf8_percent_encode(path, CONTROLS).to_string())
}
