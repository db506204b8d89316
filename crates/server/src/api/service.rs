//! The routes for the site's back end.

use super::Problem;
use super::auth::Service;
use super::body::JsonBody;
use crate::PlayerId;
use crate::app::Shared;
use crate::ledger::{self, IdempotencyKey, Receipt, Spend};
use crate::player::InvalidPlayerId;
use arcade_protocol::openapi::Player;
use arcade_rules::Coins;
use axum::Json;
use axum::extract::{FromRequestParts, Path, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use serde::{Deserialize, Serialize};
use std::num::NonZeroU64;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub const MAX_PURPOSE_CHARS: usize = 200;

pub fn router() -> OpenApiRouter<Shared> {
    OpenApiRouter::new().routes(routes!(balance)).routes(routes!(spend))
}

/// The player that the path names.
#[derive(IntoParams)]
#[into_params(names("player"), parameter_in = Path)]
struct Named(#[param(value_type = Player)] PlayerId);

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

#[derive(Serialize, ToSchema)]
struct Balance {
    #[schema(value_type = Player)]
    player: String,
    balance: Coins,
}

/// Read any player's balance.
#[utoipa::path(
    get,
    path = "/players/{player}/balance",
    security(("service" = [])),
    params(Named),
    responses(
        (status = 200, description = "Done.", body = Balance),
        (status = 400, description = "`invalid_player`."),
    ),
)]
async fn balance(
    State(services): State<Shared>,
    _: Service,
    Named(player): Named,
) -> Result<Json<Balance>, Problem> {
    let balance = ledger::balance_of(&services.database, &player).await?;
    Ok(Json(Balance { player: player.as_str().into(), balance }))
}

#[derive(Deserialize, ToSchema)]
struct SpendRequest {
    #[schema(value_type = u64, minimum = 1, maximum = 18_446_744_073_709_551_615_u64)]
    coins: NonZeroU64,
    #[schema(max_length = 200, pattern = r"^[^\x00-\x1f\x7f-\x9f]*$")]
    purpose: Option<String>,
}

/// Take coins from a player, once for each key.
#[utoipa::path(
    post,
    path = "/players/{player}/spend",
    security(("service" = [])),
    params(Named, IdempotencyKey),
    request_body = SpendRequest,
    responses(
        (status = 200, description = "Done.", body = Receipt),
        (status = 422, description = "`insufficient_coins` or `key_reused`. Final."),
    ),
)]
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
