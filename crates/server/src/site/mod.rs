//! Serves the built site's files.

mod brand;
mod pages;
mod policy;
mod rewritten;

pub(crate) use brand::missing_pictures;
pub use brand::write_brand;

use crate::api::{self, Problem};
use crate::app::Shared;
use crate::settings::{GAMES, Settings};
use arcade_protocol::config::is_language;
use axum::body::Bytes;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, Method, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use pages::pages_in;
use percent_encoding::percent_decode_str;
use policy::Policy;
use rewritten::Rewritten;
use std::collections::HashMap;
use std::path::Path;
use tower::ServiceExt;
use tower_http::services::ServeDir;

const NOT_FOUND_PAGE: &str = "/404.html";
const LOADER: &str = "/embed.js";
/// These files' names hold a hash of their content.
const HASHED_FILES: &str = "/static/";
/// Longer than any of the site's, and short enough for any file system to look up.
const MAX_PATH_BYTES: usize = 240;
/// Below these a client expects JSON, even for a wrong address.
const API_PREFIXES: [&str; 3] = ["/games/", "/players/", "/admin/api/"];

pub struct Site {
    files: ServeDir,
    /// By each page's path, such as `/trail/index.html`.
    page_policies: HashMap<String, HeaderValue>,
    /// For every other file. A service worker runs under its own file's policy.
    file_policy: HeaderValue,
    not_found_page: Option<Bytes>,
    /// The pages and the manifest that have the operator's brand, by their paths.
    branded: HashMap<String, Rewritten>,
    /// Those that the settings leave out.
    absent_games: Vec<&'static str>,
}

/// Answers whatever no route has.
pub async fn serve(State(services): State<Shared>, request: Request) -> Response {
    let is_api = API_PREFIXES.iter().any(|prefix| request.uri().path().starts_with(prefix));
    match &services.site {
        Some(site) if !is_api => site.answer(request).await,
        _ => Problem::not_found().into_response(),
    }
}

impl Site {
    pub fn open(folder: &Path, settings: &Settings) -> anyhow::Result<Self> {
        let (policy, mut pages) = (Policy::new(settings.config())?, pages_in(folder)?);
        missing_pictures(folder, settings).iter().for_each(|fault| tracing::warn!("{fault}"));
        let mut branded = brand::rewrite(folder, &pages, settings.brand(), None)?;
        let not_found_page = branded.remove(NOT_FOUND_PAGE);
        let branded = branded.into_iter().map(|(path, text)| Ok((path, Rewritten::new(text)?)));
        let page_policies =
            pages.iter().map(|(path, html)| Ok((path.clone(), policy.header(path, html)?)));
        Ok(Self {
            files: ServeDir::new(folder).precompressed_br().precompressed_gzip(),
            page_policies: page_policies.collect::<anyhow::Result<_>>()?,
            file_policy: policy.header("/", "")?,
            not_found_page: not_found_page.or(pages.remove(NOT_FOUND_PAGE)).map(Bytes::from),
            branded: branded.collect::<std::io::Result<_>>()?,
            absent_games: GAMES.into_iter().filter(|game| !settings.has_game(game)).collect(),
        })
    }

    async fn answer(&self, request: Request) -> Response {
        if !matches!(*request.method(), Method::GET | Method::HEAD) {
            return api::method_not_allowed(request.method().clone()).await.into_response();
        }
        let mut path = percent_decode_str(request.uri().path()).decode_utf8_lossy().into_owned();
        let folder = path.trim_start_matches("/embed").split('/').nth(1).unwrap_or_default();
        if self.absent_games.contains(&folder) {
            return self.not_found();
        }
        if path.len() > MAX_PATH_BYTES || path.contains("/.") || path.contains("//") {
            return self.not_found();
        }
        if path.ends_with('/') {
            path += "index.html";
        } else if self.page_policies.contains_key(&format!("{path}/index.html")) {
            return add_slash(request.uri());
        }
        let mut response = match self.branded.get(&path) {
            Some(file) if path == brand::MANIFEST => {
                file.answer("application/json", request.headers())
            }
            Some(page) => page.answer("text/html", request.headers()),
            None => self.files.clone().oneshot(request).await.into_response(),
        };
        // The redirect is to a folder that has no page.
        if matches!(response.status(), StatusCode::NOT_FOUND | StatusCode::TEMPORARY_REDIRECT) {
            // Every visit asks for the operator's phrases, and most sites have none.
            let is_optional =
                path.strip_prefix("/text/").and_then(|file| file.strip_suffix(".json"));
            return if is_optional.is_some_and(is_language) {
                (StatusCode::NO_CONTENT, [(header::CACHE_CONTROL, "no-cache")]).into_response()
            } else {
                self.not_found()
            };
        }
        let is_found =
            response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
        let headers = response.headers_mut();
        let (caching, policy) = if is_found && path.starts_with(HASHED_FILES) {
            // Players pay for headers too. None of these files changes, or is a page or a worker.
            headers.remove(header::LAST_MODIFIED);
            ("public, max-age=31536000, immutable", HeaderValue::from_static("script-src 'none'"))
        } else {
            ("no-cache", self.policy_for(&path))
        };
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
        headers.insert(header::VARY, HeaderValue::from_static("accept-encoding"));
        headers.insert(header::CONTENT_SECURITY_POLICY, policy);
        if path == LOADER {
            // Another origin's `<script type="module">` is refused without it.
            headers.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*"));
        }
        response
    }

    fn policy_for(&self, path: &str) -> HeaderValue {
        self.page_policies.get(path).unwrap_or(&self.file_policy).clone()
    }

    fn not_found(&self) -> Response {
        let Some(page) = self.not_found_page.clone() else {
            return Problem::not_found().into_response();
        };
        let policy = [(header::CONTENT_SECURITY_POLICY, self.policy_for(NOT_FOUND_PAGE))];
        (StatusCode::NOT_FOUND, policy, Html(page)).into_response()
    }
}

/// The address is relative, so it holds behind a proxy that serves the site under a sub-path.
fn add_slash(uri: &Uri) -> Response {
    let name = uri.path().rsplit('/').next().unwrap_or_default();
    let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
    Redirect::permanent(&format!("./{name}/{query}")).into_response()
}

/// Finds what [`Site::open`] would find wrong with the settings alone.
pub fn check_settings(settings: &Settings) -> anyhow::Result<()> {
    Policy::new(settings.config())?.header("/embed/", "").map(drop)
}
