//! Bubble Trail's routes.

use super::Problem;
use super::auth::Player;
use super::body::JsonBody;
use crate::app::Shared;
use crate::ledger::{Declined, IdempotencyKey};
use crate::shop::{self, Answer, Attempt, DoDeed};
use arcade_protocol::api::codes;
use arcade_protocol::shop::{DeedRequest, Offer, TrailStats, routes};
use arcade_rules::trail::{Diamonds, LevelId};
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Serialize;
use std::time::{Duration, Instant};

/// How long an order waits its turn at a busy offer: well inside the browser's own timeout.
const ORDER_PATIENCE: Duration = Duration::from_secs(6);
const FIRST_PAUSE: Duration = Duration::from_millis(4);
const LONGEST_PAUSE: Duration = Duration::from_millis(250);

pub fn router() -> Router<Shared> {
    Router::new()
        .route(&format!("/{}", routes::DEEDS), post(do_deed))
        .route(&format!("/{}", routes::STATS), get(stats))
        .route(&format!("/{}", routes::OFFERS), get(offers))
}

async fn do_deed(
    State(services): State<Shared>,
    Player(player): Player,
    key: IdempotencyKey,
    JsonBody(request): JsonBody<DeedRequest>,
) -> Result<Json<Answer>, Problem> {
    if request.player.as_ref().is_some_and(|owner| owner != player.as_str()) {
        let detail = "This was done by another player, and waits until they sign in.";
        return Err(Problem::new(StatusCode::FORBIDDEN, codes::WRONG_PLAYER, detail));
    }
    let (settings, now) = (services.settings.trail().clone(), services.clock.now());
    let deed = DoDeed::new((player, key), request, &services.levels, settings, now);
    let (started, mut pause) = (Instant::now(), FIRST_PAUSE);
    loop {
        if let Attempt::Settled(outcome) = services.database.write(deed.clone()).await? {
            return Ok(Json(outcome.map_err(Declined::Refused)?));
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

/// Adds the figures that a site would otherwise have to dig out of the progress.
#[derive(Serialize)]
struct Stats {
    diamonds: Diamonds,
    stars: u32,
    level: LevelId,
    #[serde(flatten)]
    rest: TrailStats,
}

async fn stats(
    State(services): State<Shared>,
    Player(player): Player,
) -> Result<Json<Stats>, Problem> {
    let (settings, now) = (services.settings.trail(), services.clock.now());
    let rest = shop::stats_of(&services.database, player, settings, now).await?;
    let progress = &rest.progress;
    Ok(Json(Stats {
        diamonds: progress.diamonds(),
        stars: progress.total_stars(),
        level: progress.current_level(),
        rest,
    }))
}

async fn offers(State(services): State<Shared>) -> Result<Json<Vec<Offer>>, Problem> {
    let settings = services.settings.trail();
    let today = settings.today(services.clock.now());
    Ok(Json(shop::list_offers(&services.database, settings, None, today).await?))
}
