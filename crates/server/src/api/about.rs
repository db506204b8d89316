//! What the server says of itself, to anyone.

use super::{Problem, openapi};
use crate::app::Shared;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};

pub fn router() -> Router<Shared> {
    Router::new()
        .route("/healthz", get(health))
        .route("/openapi.json", get(async || Json(openapi::document())))
        .route("/config.json", get(settings))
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
