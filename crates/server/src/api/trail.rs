//! Bubble Trail's routes.

use super::Problem;
use super::auth::{Player, check_owner};
use super::body::JsonBody;
use super::openapi::{RATE_LIMITED, UNAVAILABLE};
use crate::app::Shared;
use crate::ledger::{Declined, IdempotencyKey};
use crate::shop::{self, Answer, Attempt, DoDeed, FullStats};
use arcade_protocol::api::codes;
use arcade_protocol::shop::{DeedRequest, Offer, TrailLimits, TrailStats, Unchanged, routes};
use arcade_rules::trail::{Diamonds, LevelId};
use axum::Json;
use axum::extract::{RawQuery, State};
use axum::http::StatusCode;
use serde::Serialize;
use std::time::{Duration, Instant};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

/// How long an order waits its turn at a busy offer: well inside the browser's own timeout.
const ORDER_PATIENCE: Duration = Duration::from_secs(6);
const FIRST_PAUSE: Duration = Duration::from_millis(4);
const LONGEST_PAUSE: Duration = Duration::from_millis(250);

pub fn router() -> OpenApiRouter<Shared> {
    OpenApiRouter::new().routes(routes!(do_deed)).routes(routes!(stats)).routes(routes!(offers))
}

/// Count a round, buy, claim or redeem, once for each key.
#[utoipa::path(
    post,
    path = format!("/{}", routes::DEEDS),
    operation_id = "trailDeed",
    security(("player" = [])),
    params(IdempotencyKey),
    request_body = DeedRequest,
    responses(
        (status = 200, description = "Done.", body = Answer),
        (status = 403, description = "`wrong_player` or `wrong_scope`. Not kept under the key."),
        (
            status = 422,
            description = "A round: `unknown_level`, `level_locked`, `round_illegal`, \
                `round_too_long`, `round_unfinished`, `round_repeated` or `event_closed`. A claim: \
                `already_paid`, `day_not_open`, `unknown_mission` or `mission_unfinished`. An \
                order: `unknown_offer`, `offer_not_started`, \
                `offer_ended`, `on_hold`, `sold_out`, `player_limit`, `daily_limit` \
                or `price_changed`. Also `too_few_diamonds` and `key_reused`. Final, and nothing \
                was taken.",
        ),
        (
            status = 429,
            description = "`rate_limited`, or `daily_ceiling` after too many refusals. Send it \
                again after Retry-After.",
        ),
        (
            status = 503,
            description = "`database_unavailable` or `offer_busy`. Send it again after Retry-After.",
        ),
    ),
)]
async fn do_deed(
    State(services): State<Shared>,
    Player(player): Player,
    key: IdempotencyKey,
    JsonBody(request): JsonBody<DeedRequest>,
) -> Result<Json<Answer>, Problem> {
    check_owner(request.player.as_deref(), &player)?;
    let (settings, now) = (services.settings.trail().clone(), services.clock.now());
    let deed = DoDeed::new((player, key), request, &services.levels, settings, now);
    let (started, mut pause) = (Instant::now(), FIRST_PAUSE);
    loop {
        if let Attempt::Settled(outcome) = services.database.write(deed.clone()).await? {
            return outcome.map(Json).map_err(|refusal| match refusal.code.as_str() {
                codes::DAILY_CEILING => {
                    Problem::new(StatusCode::TOO_MANY_REQUESTS, refusal.code, refusal.detail)
                        .retry_after(now.seconds_left_in_day())
                }
                _ => Declined::Refused(refusal).into(),
            });
        }
        if started.elapsed() > ORDER_PATIENCE {
            let detail = "Many players want this offer at once. Send the same request again.";
            let busy = Problem::new(StatusCode::SERVICE_UNAVAILABLE, "offer_busy", detail);
            return Err(busy.retry_after(1));
        }
        tokio::time::sleep(pause).await;
        pause = LONGEST_PAUSE.min(pause * 2);
    }
}

/// A player's stats, with the figures that a site would otherwise have to dig out of the progress.
#[derive(Serialize, ToSchema)]
#[schema(as = TrailStats)]
struct Stats {
    diamonds: Diamonds,
    #[schema(maximum = 4_294_967_295_u32)]
    stars: u32,
    #[schema(value_type = u32, minimum = 1, maximum = 1000)]
    level: LevelId,
    limits: TrailLimits,
    /// The codes that were bought and then refunded.
    refunded: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    unchanged: Option<Unchanged>,
    #[serde(flatten)]
    #[schema(inline)]
    rest: TrailStats,
}

/// Read the player's progress, wallet and offers.
#[utoipa::path(
    get,
    path = format!("/{}", routes::STATS),
    operation_id = "trailStats",
    security(("player" = [])),
    params((
        "have" = Option<String>,
        Query,
        description = "The game's digests of the wallet and the wins that it has. Those that match \
            are left out, and named in `unchanged`.",
    )),
    responses(
        (status = 200, description = "Done.", body = Stats),
        (status = 429, description = RATE_LIMITED),
    ),
)]
async fn stats(
    State(services): State<Shared>,
    Player(player): Player,
    RawQuery(query): RawQuery,
) -> Result<Json<Stats>, Problem> {
    let (settings, now) = (services.settings.trail(), services.clock.now());
    let FullStats { stats: mut rest, limits, refunded_codes } =
        shop::full_stats(&services.database, player, settings, now).await?;
    let mut parameters = form_urlencoded::parse(query.as_deref().unwrap_or_default().as_bytes());
    let have = parameters.find(|(name, _)| name == "have");
    Ok(Json(Stats {
        diamonds: rest.progress.diamonds(),
        stars: rest.progress.total_stars(),
        level: rest.progress.current_level(),
        limits,
        refunded: refunded_codes,
        unchanged: have.map(|(_, have)| Unchanged::take_from(&mut rest, &have)),
        rest,
    }))
}

#[derive(Serialize, ToSchema)]
struct Offers(Vec<Offer>);

/// List the offers, as a guest finds them.
#[utoipa::path(
    get,
    path = format!("/{}", routes::OFFERS),
    operation_id = "trailOffers",
    responses(
        (status = 200, description = "Done.", body = Offers),
        (status = 503, description = UNAVAILABLE),
    ),
)]
async fn offers(State(services): State<Shared>) -> Result<Json<Offers>, Problem> {
    let settings = services.settings.trail();
    let today = settings.today(services.clock.now());
    Ok(Json(Offers(shop::list_offers(&services.database, settings, None, today).await?)))
}
