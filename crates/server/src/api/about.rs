//! What the server says of itself, to anyone.

use super::Problem;
use super::openapi::UNAVAILABLE;
use crate::app::Shared;
use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub fn router() -> OpenApiRouter<Shared> {
    OpenApiRouter::new().routes(routes!(health)).route("/config.json", get(settings))
}

#[derive(Serialize, ToSchema)]
struct Health {
    status: HealthStatus,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum HealthStatus {
    Ok,
}

/// Check the server and its database.
#[utoipa::path(
    get,
    path = "/healthz",
    responses(
        (status = 200, description = "Done.", body = Health),
        (status = 503, description = UNAVAILABLE),
    ),
)]
async fn health(State(services): State<Shared>) -> Result<Json<Health>, Problem> {
    services.database.check_health().await?;
    Ok(Json(Health { status: HealthStatus::Ok }))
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
