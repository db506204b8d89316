//! The routes of daily rounds, for players.

use super::Problem;
use super::auth::{NamedPlayer, Player, check_owner};
use super::body::JsonBody;
use super::openapi::RATE_LIMITED;
use crate::app::Shared;
use crate::daily::{CountRound, MAX_COUNTERS, SyncJournal};
use arcade_protocol::config::is_name;
use arcade_protocol::daily::{
    DAY_NOT_OPEN, DailyReceipt, DailyRound, JournalReply, JournalRequest, routes,
};
use arcade_protocol::shop::MAX_CLAIM_AGE_DAYS;
use axum::Json;
use axum::extract::State;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub fn router() -> OpenApiRouter<Shared> {
    OpenApiRouter::new().routes(routes!(count_round)).routes(routes!(sync_journal))
}

/// Replay a daily round, and rank and pay the first for each game and date.
#[utoipa::path(
    post,
    path = format!("/{}", routes::ROUNDS),
    operation_id = "dailyRound",
    security(("player" = [])),
    request_body = DailyRound,
    responses(
        (status = 200, description = "The round that counts: this one, or an earlier.", body = DailyReceipt),
        (status = 403, description = "`wrong_player` or `wrong_scope`."),
        (status = 422, description = "`round_illegal` or `day_not_open`. Final."),
        (status = 429, description = RATE_LIMITED),
    ),
)]
async fn count_round(
    State(services): State<Shared>,
    Player(player): Player,
    JsonBody(DailyRound { game, date, moves, player: owner }): JsonBody<DailyRound>,
) -> Result<Json<DailyReceipt>, Problem> {
    check_owner(owner.as_deref(), &player)?;
    if !services.settings.has_game(&game) {
        return Err(Problem::invalid_body("game: there is no such game"));
    }
    let (score, moves) = services.daily_rounds.replay(&game, date, &moves).ok_or_else(|| {
        Problem::refused(
            "round_illegal",
            format!("These moves do not play the round of {date} to its end."),
        )
    })?;
    let (settings, at) = (services.settings.clone(), services.clock.now());
    let round = CountRound { player, game, date, score, moves, settings, at };
    services.database.write(round).await?.map(Json).ok_or_else(|| {
        let detail = format!(
            "A round counts only from the last contact until today, and for at most \
             {MAX_CLAIM_AGE_DAYS} days back."
        );
        Problem::refused(DAY_NOT_OPEN, detail)
    })
}

/// Merge a device's counters into the player's, and read the daily results that it lacks.
#[utoipa::path(
    post,
    path = format!("/{}", routes::JOURNAL),
    operation_id = "syncJournal",
    security(("player" = [])),
    request_body = JournalRequest,
    responses(
        (status = 200, description = "Done.", body = JournalReply),
        (status = 403, description = "`wrong_player` or `wrong_scope`."),
        (status = 429, description = RATE_LIMITED),
    ),
)]
async fn sync_journal(
    State(services): State<Shared>,
    NamedPlayer(person): NamedPlayer,
    JsonBody(request): JsonBody<JournalRequest>,
) -> Result<Json<JournalReply>, Problem> {
    check_owner(request.player.as_deref(), &person.id)?;
    if request.counters.len() > MAX_COUNTERS {
        return Err(Problem::invalid_body(format!("counters: must be at most {MAX_COUNTERS}")));
    }
    if !request.counters.iter().all(|counter| is_name(&counter.name)) {
        let detail = "counters: a name must be 1 to 64 letters, digits, `-`, `_` or `.`";
        return Err(Problem::invalid_body(detail));
    }
    let max_coins_per_day = services.settings.config().coin_shooter.max_coins_per_day;
    let sync = SyncJournal { person, request, max_coins_per_day, at: services.clock.now() };
    Ok(Json(services.database.write(sync).await?))
}
