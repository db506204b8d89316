//! Coin Bag Shooter's routes, for players.

use super::Problem;
use super::auth::{Player, check_owner};
use super::body::JsonBody;
use super::openapi::RATE_LIMITED;
use crate::app::Shared;
use crate::ledger::{self, Collect, IdempotencyKey, RaiseLevel, Receipt, Standing};
use arcade_protocol::api::{CollectReply, CollectRequest, LevelUp, Stats, routes};
use arcade_protocol::config::is_name;
use arcade_protocol::giving::Cause;
use axum::Json;
use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

const GAME: &str = "coin-shooter";
pub const MAX_LEVEL: u32 = 1_000_000;

pub fn router() -> OpenApiRouter<Shared> {
    OpenApiRouter::new().routes(routes!(collect)).routes(routes!(stats)).routes(routes!(level_up))
}

/// Turn points into coins, once for each key.
#[utoipa::path(
    post,
    path = format!("/{}", routes::COLLECT),
    security(("player" = [])),
    params(IdempotencyKey),
    request_body = CollectRequest,
    responses(
        (status = 200, description = "Done.", body = CollectReply),
        (status = 403, description = "`wrong_player` or `wrong_scope`. Not kept under the key."),
        (
            status = 422,
            description = "`rate_not_offered`, `wrong_coins`, `too_few_points`, \
                `collect_too_large` or `key_reused`. Final.",
        ),
        (
            status = 429,
            description = "`daily_ceiling` or `rate_limited`. Send it again after Retry-After.",
        ),
    ),
)]
async fn collect(
    State(services): State<Shared>,
    Player(player): Player,
    key: IdempotencyKey,
    JsonBody(request): JsonBody<CollectRequest>,
) -> Result<Json<CollectReply>, Problem> {
    check_owner(request.player.as_deref(), &player)?;
    if request.variant.as_deref().is_some_and(|variant| !is_name(variant)) {
        return Err(Problem::invalid_name("variant"));
    }
    let (config, at) = (services.settings.config().clone(), services.clock.now());
    let Receipt { coins, balance } =
        services.database.write(Collect { player, key, request, config, at }).await??;
    crate::metrics::count_collect();
    Ok(Json(CollectReply { coins, balance }))
}

#[derive(Serialize, ToSchema)]
#[schema(as = Stats)]
struct StatsWithCauses {
    #[serde(flatten)]
    #[schema(inline)]
    stats: Stats,
    /// Left out where the settings have none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    causes: Vec<Cause>,
}

/// Read the player's balance, level, terms and causes.
#[utoipa::path(
    get,
    path = format!("/{}", routes::STATS),
    security(("player" = [])),
    responses(
        (status = 200, description = "Done.", body = StatsWithCauses),
        (status = 429, description = RATE_LIMITED),
    ),
)]
async fn stats(
    State(services): State<Shared>,
    Player(player): Player,
) -> Result<Json<StatsWithCauses>, Problem> {
    let Standing { balance, level } =
        ledger::standing_of(&services.database, &player, GAME).await?;
    let settings = &services.settings.config().coin_shooter;
    let causes = ledger::list_causes(
        &services.database,
        &services.settings,
        Some(&player),
        services.clock.now(),
    )
    .await?;
    let stats = Stats {
        player: player.as_str().into(),
        balance,
        level,
        rate: Some(settings.rate),
        max_coins_per_collect: Some(settings.collect_ceiling()),
        csrf_token: None,
    };
    Ok(Json(StatsWithCauses { stats, causes }))
}

/// Unlock a level, and read the highest so far.
#[utoipa::path(
    post,
    path = format!("/{}", routes::LEVEL_UP),
    operation_id = "levelUp",
    security(("player" = [])),
    request_body = LevelUp,
    responses(
        (status = 200, description = "Done.", body = LevelUp),
        (status = 429, description = RATE_LIMITED),
    ),
)]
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
