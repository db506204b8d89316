//! The JSON routes.

mod about;
mod auth;
mod body;
mod coin_shooter;
mod cors;
mod key;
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
use axum::Router;
use axum::http::{Method, StatusCode};

pub fn router(config: &Config) -> Router<Shared> {
    Router::new()
        .merge(coin_shooter::router())
        .merge(trail::router())
        .merge(service::router())
        .merge(about::router())
        .method_not_allowed_fallback(method_not_allowed)
        .layer(cors::layer(&config.allowed_origins))
}

pub async fn method_not_allowed(method: Method) -> Problem {
    let detail = format!("This address does not take {method}.");
    Problem::new(StatusCode::METHOD_NOT_ALLOWED, "method_not_allowed", detail)
}
