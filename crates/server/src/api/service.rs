//! The routes for the site's back end.

use super::Problem;
use super::auth::Service;
use super::body::JsonBody;
use crate::PlayerId;
use crate::app::Shared;
use crate::ledger::{self, IdempotencyKey, Receipt, Spend};
use crate::player::InvalidPlayerId;
use axum::extract::{FromRequestParts, Path, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};
use std::num::NonZeroU64;

pub const BALANCE: &str = "/players/{player}/balance";
pub const SPEND: &str = "/players/{player}/spend";
pub const MAX_PURPOSE_CHARS: usize = 200;

pub fn router() -> Router<Shared> {
    Router::new().route(BALANCE, get(balance)).route(SPEND, post(spend))
}

/// The player that the path names.
struct Named(PlayerId);

impl FromRequestParts<Shared> for Named {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, services: &Shared) -> Result<Self, Problem> {
        let path = Path::<String>::from_request_parts(parts, services).await;
        let player = path.map_or(Err(InvalidPlayerId), |Path(player)| player.parse());
        player.map(Self).map_err(|error| {
            Problem::new(StatusCode::BAD_REQUEST, "invalid_player", error.to_string())
        })
    }
}

async fn balance(
    State(services): State<Shared>,
    _: Service,
    Named(player): Named,
) -> Result<Json<Value>, Problem> {
    let balance = ledger::balance_of(&services.database, &player).await?;
    Ok(Json(json!({"player": player.as_str(), "balance": balance})))
}

#[derive(Deserialize)]
struct SpendRequest {
    coins: NonZeroU64,
    purpose: Option<String>,
}

async fn spend(
    State(services): State<Shared>,
    _: Service,
    Named(player): Named,
    key: IdempotencyKey,
    JsonBody(SpendRequest { coins, purpose }): JsonBody<SpendRequest>,
) -> Result<Json<Receipt>, Problem> {
    let is_unfit =
        |text: &str| text.chars().count() > MAX_PURPOSE_CHARS || text.contains(char::is_control);
    if purpose.as_deref().is_some_and(is_unfit) {
        return Err(Problem::invalid_body(format!(
            "purpose: must be at most {MAX_PURPOSE_CHARS} characters, with no control characters"
        )));
    }
    let at = services.clock.now();
    Ok(Json(services.database.write(Spend { player, key, coins, purpose, at }).await??))
}
