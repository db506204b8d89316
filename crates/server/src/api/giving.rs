//! The routes of causes.

use super::Problem;
use super::auth::{Player, check_owner};
use super::body::JsonBody;
use super::openapi::UNAVAILABLE;
use crate::app::Shared;
use crate::ledger::{self, Give, IdempotencyKey, Receipt};
use arcade_protocol::config::is_name;
use arcade_protocol::giving::{Cause, GiveRequest, routes};
use arcade_rules::Coins;
use axum::Json;
use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub fn router() -> OpenApiRouter<Shared> {
    OpenApiRouter::new().routes(routes!(give)).routes(routes!(causes))
}

#[derive(Serialize, ToSchema)]
struct GiveReply {
    cause: String,
    coins: Coins,
    /// Just after the gift.
    balance: Coins,
}

/// Give coins to a cause, once for each key.
#[utoipa::path(
    post,
    path = format!("/{}", routes::GIVE),
    security(("player" = [])),
    params(IdempotencyKey),
    request_body = GiveRequest,
    responses(
        (status = 200, description = "Done.", body = GiveReply),
        (status = 403, description = "`wrong_player` or `wrong_scope`. Not kept under the key."),
        (
            status = 422,
            description = "`insufficient_coins`, `unknown_cause`, `cause_closed` or `key_reused`. \
                Final, and the balance is as it was.",
        ),
        (
            status = 429,
            description = "`rate_limited`, or `daily_ceiling` after too many refusals. Send it \
                again after Retry-After.",
        ),
    ),
)]
async fn give(
    State(services): State<Shared>,
    Player(player): Player,
    key: IdempotencyKey,
    JsonBody(GiveRequest { cause, coins, player: owner }): JsonBody<GiveRequest>,
) -> Result<Json<GiveReply>, Problem> {
    check_owner(owner.as_deref(), &player)?;
    if !is_name(&cause) {
        return Err(Problem::invalid_name("cause"));
    }
    if coins == Coins(0) {
        return Err(Problem::invalid_body("coins: must be at least 1"));
    }
    let at = services.clock.now();
    let gift = Give {
        player,
        key,
        is_open: services.settings.is_cause_open(&cause, at),
        cause: cause.clone(),
        coins,
        at,
    };
    let Receipt { coins, balance } = services.database.write(gift).await??;
    Ok(Json(GiveReply { cause, coins, balance }))
}

#[derive(Serialize, ToSchema)]
struct Causes(Vec<Cause>);

/// List the causes, with what all players have given to each.
#[utoipa::path(
    get,
    path = format!("/{}", routes::CAUSES),
    responses(
        (status = 200, description = "Done.", body = Causes),
        (status = 503, description = UNAVAILABLE),
    ),
)]
async fn causes(State(services): State<Shared>) -> Result<Json<Causes>, Problem> {
    let listed =
        ledger::list_causes(&services.database, &services.settings, None, services.clock.now());
    Ok(Json(Causes(listed.await?)))
}
