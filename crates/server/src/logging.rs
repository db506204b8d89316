//! One JSON object a line, on standard error.

use crate::api::ProblemCode;
use crate::metrics;
use axum::extract::{MatchedPath, Request};
use axum::middleware::Next;
use axum::response::Response;
use std::time::Instant;
use tracing::level_filters::LevelFilter;

pub fn start(level: LevelFilter) {
    tracing_subscriber::fmt()
        .json()
        .flatten_event(true)
        .with_max_level(level)
        .with_writer(std::io::stderr)
        .init();
}

/// Logs the route's pattern, and no header, query or body, so that no token
/// and no player's id can reach the log.
pub async fn log_request(request: Request, next: Next) -> Response {
    let (started, method, uri) = (Instant::now(), request.method().clone(), request.uri().clone());
    let pattern = request.extensions().get::<MatchedPath>().cloned();
    let response = next.run(request).await;
    let route = match &pattern {
        Some(pattern) => pattern.as_str(),
        None if response.status().is_client_error() => "(unknown)",
        None => uri.path(),
    };
    let code = response.extensions().get::<ProblemCode>().map(|code| code.0.as_ref());
    let counted_as = pattern.as_ref().map_or("(files)", MatchedPath::as_str);
    metrics::count_request(counted_as, response.status(), code, started.elapsed());
    tracing::info!(
        method = method.as_str(),
        route,
        status = response.status().as_u16(),
        code,
        micros = u64::try_from(started.elapsed().as_micros()).unwrap_or(u64::MAX),
        "request"
    );
    response
}
