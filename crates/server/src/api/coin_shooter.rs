//! Coin Bag Shooter's routes, for players.

use super::Problem;
use super::auth::Player;
use super::body::JsonBody;
use crate::app::Shared;
use crate::ledger::{self, Collect, IdempotencyKey, RaiseLevel, Receipt, Standing};
use arcade_protocol::api::{CollectReply, CollectRequest, LevelUp, Stats, codes, routes};
use arcade_protocol::config::is_name;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router};

const GAME: &str = "coin-shooter";
pub const MAX_LEVEL: u32 = 1_000_000;

pub fn router() -> Router<Shared> {
    Router::new()
        .route(&format!("/{}", routes::COLLECT), post(collect))
        .route(&format!("/{}", routes::STATS), get(stats))
        .route(&format!("/{}", routes::LEVEL_UP), post(level_up))
}

async fn collect(
    State(services): State<Shared>,
    Player(player): Player,
    key: IdempotencyKey,
    JsonBody(request): JsonBody<CollectRequest>,
) -> Result<Json<CollectReply>, Problem> {
    if request.player.as_ref().is_some_and(|owner| owner != player.as_str()) {
        let detail = "These points belong to another player, and wait until they sign in.";
        return Err(Problem::new(StatusCode::FORBIDDEN, codes::WRONG_PLAYER, detail));
    }
    if request.variant.as_deref().is_some_and(|variant| !is_name(variant)) {
        return Err(Problem::invalid_body(
            "variant: must be 1 to 64 letters, digits, `-`, `_` or `.`",
        ));
    }
    let (config, at) = (services.settings.config().clone(), services.clock.now());
    let Receipt { coins, balance } =
        services.database.write(Collect { player, key, request, config, at }).await??;
    Ok(Json(CollectReply { coins, balance }))
}

async fn stats(
    State(services): State<Shared>,
    Player(player): Player,
) -> Result<Json<Stats>, Problem> {
    let Standing { balance, level } =
        ledger::standing_of(&services.database, &player, GAME).await?;
    let settings = &services.settings.config().coin_shooter;
    Ok(Json(Stats {
        player: player.as_str().into(),
        balance,
        level,
        rate: Some(settings.rate),
        max_coins_per_collect: Some(settings.collect_ceiling()),
        csrf_token: None,
    }))
}

async fn level_up(
    State(services): State<Shared>,
    Player(player): Player,
    JsonBody(LevelUp { level }): JsonBody<LevelUp>,
) -> Result<Json<LevelUp>, Problem> {
    if !(1..=MAX_LEVEL).contains(&level) {
        return Err(Problem::invalid_body(format!(
            "level: must be from 1 to {MAX_LEVEL}, not {level}"
        )));
    }
    let level = services.database.write(RaiseLevel { player, game: GAME, level }).await?;
    Ok(Json(LevelUp { level }))
}
