//! The JSON routes.

mod about;
mod auth;
mod body;
mod coin_shooter;
mod cors;
mod daily;
mod giving;
mod groups;
mod key;
mod openapi;
mod problem;
mod rate_limit;
mod records;
mod service;
mod trail;

pub use auth::token_in;
pub use body::{JsonBody, parse_body, read_body};
pub use problem::{Problem, ProblemCode};
pub use rate_limit::RateLimiter;
pub use records::RecordLimits;

use crate::app::Shared;
use crate::settings::Settings;
use axum::http::{Method, StatusCode};
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Json, Router};
use std::sync::Arc;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::SizeAbove;
use utoipa_axum::router::OpenApiRouter;

/// A shorter reply gains less than the headers of compression cost.
const MIN_COMPRESSED_BYTES: u64 = 400;

pub fn router(settings: &Settings) -> Router<Shared> {
    let (router, document) = routes(settings).split_for_parts();
    let document = Arc::new(openapi::complete(document));
    router
        .route("/openapi.json", get(async move || Json(&*document).into_response()))
        .method_not_allowed_fallback(method_not_allowed)
        .layer(cors::layer(&settings.config().allowed_origins))
        .layer(CompressionLayer::new().compress_when(SizeAbove::new(MIN_COMPRESSED_BYTES)))
}

/// Each handler's annotation gives both its route and its part of the OpenAPI document.
fn routes(settings: &Settings) -> OpenApiRouter<Shared> {
    let of_game =
        |game, router| if settings.has_game(game) { router } else { OpenApiRouter::new() };
    OpenApiRouter::with_openapi(openapi::base())
        .merge(of_game("coin-shooter", coin_shooter::router().merge(giving::router())))
        .merge(of_game("trail", trail::router()))
        .merge(if settings.records().play_records {
            records::router()
        } else {
            OpenApiRouter::new()
        })
        .merge(daily::router())
        .merge(groups::router())
        .merge(service::router())
        .merge(about::router())
}

pub async fn method_not_allowed(method: Method) -> Problem {
    let detail = format!("This address does not take {method}.");
    Problem::new(StatusCode::METHOD_NOT_ALLOWED, "method_not_allowed", detail)
}
