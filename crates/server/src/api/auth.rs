//! Who is asking. A handler states whom it serves by taking one of these.

use super::Problem;
use crate::PlayerId;
use crate::app::Shared;
use crate::token::{Bearer, TokenError};
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{StatusCode, header};

/// A signed-in player who is within their rate limit.
pub struct Player(pub PlayerId);

/// The site's back end.
pub struct Service;

impl FromRequestParts<Shared> for Player {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, services: &Shared) -> Result<Self, Problem> {
        let Bearer::Player(player) = bearer(parts, services)? else {
            return Err(wrong_token("This route needs a player's token, not a service token."));
        };
        services.limiter.admit(&player, services.clock.now()).map_err(|wait_seconds| {
            let limit = services.settings.config().requests_per_minute;
            let detail = format!("A player may make {limit} requests a minute.");
            Problem::new(StatusCode::TOO_MANY_REQUESTS, "rate_limited", detail)
                .retry_after(wait_seconds)
        })?;
        Ok(Self(player))
    }
}

impl FromRequestParts<Shared> for Service {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, services: &Shared) -> Result<Self, Problem> {
        match bearer(parts, services)? {
            Bearer::Service => Ok(Self),
            Bearer::Player(_) => Err(wrong_token("This route needs a service token.")),
        }
    }
}

fn bearer(parts: &Parts, services: &Shared) -> Result<Bearer, Problem> {
    let value = parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
    let (_, token) = value
        .and_then(|value| value.split_once(' '))
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
        .ok_or_else(|| {
            let detail = "The request needs an `Authorization: Bearer` header.";
            Problem::new(StatusCode::UNAUTHORIZED, "missing_token", detail)
        })?;
    services.tokens.verify(token.trim(), services.clock.now()).map_err(|error| {
        let code = if error == TokenError::Expired { "expired_token" } else { "invalid_token" };
        Problem::new(StatusCode::UNAUTHORIZED, code, error.to_string())
    })
}

fn wrong_token(detail: &str) -> Problem {
    Problem::new(StatusCode::FORBIDDEN, "wrong_scope", detail)
}
