//! Which other sites' pages may call the API.

use super::key::IDEMPOTENCY_KEY;
use axum::http::{Method, header};
use std::time::Duration;
use tower_http::cors::{AllowOrigin, CorsLayer};

/// The longest that Chrome keeps a preflight. Each one costs a slow phone a round trip.
const PREFLIGHT_LIFETIME: Duration = Duration::from_secs(7200);

/// Other origins are left to the browser to stop. Nothing here trusts a cookie,
/// so the server need not guess its own origin from behind a proxy.
pub fn layer(origins: &[String]) -> CorsLayer {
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
