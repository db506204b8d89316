//! The JSON routes.

mod auth;
mod body;
mod coin_shooter;
mod openapi;
mod problem;
mod rate_limit;
mod service;
mod trail;

pub use body::read_body;
pub use problem::{Problem, ProblemCode};
pub use rate_limit::RateLimiter;

use crate::app::Shared;
use arcade_protocol::config::Config;
use axum::extract::{FromRequestParts, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};
use std::time::Duration;
use tower_http::cors::{AllowOrigin, CorsLayer};

const IDEMPOTENCY_KEY: HeaderName = HeaderName::from_static("idempotency-key");
/// The longest that Chrome keeps a preflight. Each one costs a slow phone a round trip.
const PREFLIGHT_LIFETIME: Duration = Duration::from_secs(7200);

pub fn router(config: &Config) -> Router<Shared> {
    Router::new()
        .merge(coin_shooter::router())
        .merge(trail::router())
        .merge(service::router())
        .route("/healthz", get(health))
        .route("/openapi.json", get(async || Json(openapi::document())))
        .route("/config.json", get(settings))
        .method_not_allowed_fallback(method_not_allowed)
        .layer(cors(&config.allowed_origins))
}

/// Other origins are left to the browser to stop. Nothing here trusts a cookie,
/// so the server need not guess its own origin from behind a proxy.
fn cors(origins: &[String]) -> CorsLayer {
    let allowed = if origins.iter().any(|origin| origin == "*") {
        AllowOrigin::any()
    } else {
        AllowOrigin::list(origins.iter().filter_map(|origin| origin.parse().ok()))
    };
    CorsLayer::new()
        .allow_origin(allowed)
        .allow_methods([Method::GET, Method::POST])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE, IDEMPOTENCY_KEY])
        .expose_headers([header::RETRY_AFTER])
        .max_age(PREFLIGHT_LIFETIME)
}

async fn health(State(services): State<Shared>) -> Result<Json<Value>, Problem> {
    services.database.check_health().await?;
    Ok(Json(json!({"status": "ok"})))
}

async fn settings(State(services): State<Shared>, request: HeaderMap) -> Response {
    let settings = &services.settings;
    let caching = [(header::CACHE_CONTROL, "no-cache"), (header::ETAG, settings.etag())];
    let known_tags = request.get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok());
    if known_tags.is_some_and(|tags| tags.contains(settings.etag())) {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    (caching, [(header::CONTENT_TYPE, "application/json")], settings.text().to_owned())
        .into_response()
}

pub async fn method_not_allowed(method: Method) -> Problem {
    let detail = format!("This address does not take {method}.");
    Problem::new(StatusCode::METHOD_NOT_ALLOWED, "method_not_allowed", detail)
}

impl FromRequestParts<Shared> for crate::ledger::IdempotencyKey {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &Shared) -> Result<Self, Problem> {
        let invalid = |detail| Problem::new(StatusCode::BAD_REQUEST, "invalid_key", detail);
        let mut values = parts.headers.get_all(IDEMPOTENCY_KEY).iter();
        match (values.next(), values.next()) {
            (Some(value), None) => {
                String::from_utf8_lossy(value.as_bytes()).parse().map_err(invalid)
            }
            _ => Err(invalid("The request needs one Idempotency-Key header.")),
        }
    }
}
