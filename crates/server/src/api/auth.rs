//! Who is asking. A handler states whom it serves by taking one of these.

use super::Problem;
use crate::PlayerId;
use crate::app::Shared;
use crate::groups::Person;
use crate::token::{Bearer, TokenError};
use arcade_protocol::api::codes;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};

/// A signed-in player who is within their rate limit.
pub struct Player(pub PlayerId);

/// The same, with the name that other members of a group see.
pub struct NamedPlayer(pub Person);

/// The site's back end.
pub struct Service;

impl FromRequestParts<Shared> for Player {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, services: &Shared) -> Result<Self, Problem> {
        let NamedPlayer(person) = NamedPlayer::from_request_parts(parts, services).await?;
        Ok(Self(person.id))
    }
}

impl FromRequestParts<Shared> for NamedPlayer {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, services: &Shared) -> Result<Self, Problem> {
        let (Bearer::Player(player), name) = bearer(parts, services)? else {
            return Err(wrong_scope("This route needs a player's token, not a service token."));
        };
        services.limiter.admit(&player, services.clock.now()).map_err(|wait_seconds| {
            let limit = services.settings.config().requests_per_minute;
            Problem::rate_limited(
                format!("A player may make {limit} requests a minute."),
                wait_seconds,
            )
        })?;
        Ok(Self(Person::new(player, name.as_deref())))
    }
}

impl FromRequestParts<Shared> for Service {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, services: &Shared) -> Result<Self, Problem> {
        match bearer(parts, services)?.0 {
            Bearer::Service => Ok(Self),
            Bearer::Player(_) => Err(wrong_scope("This route needs a service token.")),
        }
    }
}

fn bearer(parts: &Parts, services: &Shared) -> Result<(Bearer, Option<String>), Problem> {
    Ok(services.tokens.verify_with_name(token_in(&parts.headers)?, services.clock.now())?)
}

pub fn token_in(headers: &HeaderMap) -> Result<&str, Problem> {
    let value = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
    let (_, token) = value
        .and_then(|value| value.split_once(' '))
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
        .ok_or_else(|| {
            let detail = "The request needs an `Authorization: Bearer` header.";
            Problem::new(StatusCode::UNAUTHORIZED, "missing_token", detail)
        })?;
    Ok(token.trim())
}

impl From<TokenError> for Problem {
    fn from(error: TokenError) -> Self {
        let code = if error == TokenError::Expired { "expired_token" } else { "invalid_token" };
        Self::new(StatusCode::UNAUTHORIZED, code, error.to_string())
    }
}

/// A request that names its `owner` is done under no other player's token.
pub fn check_owner(owner: Option<&str>, player: &PlayerId) -> Result<(), Problem> {
    if owner.is_none_or(|owner| owner == player.as_str()) {
        return Ok(());
    }
    let detail = "This belongs to another player, and waits until they sign in.";
    Err(Problem::new(StatusCode::FORBIDDEN, codes::WRONG_PLAYER, detail))
}

pub fn wrong_scope(detail: &str) -> Problem {
    Problem::new(StatusCode::FORBIDDEN, "wrong_scope", detail)
}
