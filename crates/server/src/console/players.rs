//! One player's page.

use super::refused;
use super::shop::sales;
use crate::api::Problem;
use crate::app::Shared;
use crate::ledger::{self, Source};
use crate::shop::{Answer, Standing};
use crate::{PlayerId, Timestamp, records};
use arcade_console_api::{HistoryLine, PlayerPage};
use axum::Json;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::Value;
use sqlx::AnyPool;

const HISTORY_LINES: i64 = 100;

#[derive(Deserialize)]
pub struct PlayerQuery {
    id: String,
}

pub fn player_id(text: &str) -> Result<PlayerId, Problem> {
    text.parse().map_err(|_| refused("A player's id is 1 to 255 characters, on one line."))
}

fn unknown() -> Problem {
    let detail = "Nothing is stored under that id. Check that it is exactly your site's own id for the user. If it is, you can still credit them.";
    Problem::new(StatusCode::NOT_FOUND, "unknown_player", detail)
}

pub async fn page(
    State(services): State<Shared>,
    Query(PlayerQuery { id }): Query<PlayerQuery>,
) -> Result<Json<PlayerPage>, Problem> {
    let player = player_id(&id)?;
    services.database.read(|pool| read_page(pool, &player)).await?.map(Json).ok_or_else(unknown)
}

pub async fn export(
    State(services): State<Shared>,
    Query(PlayerQuery { id }): Query<PlayerQuery>,
) -> Result<Json<Value>, Problem> {
    ledger::export_player(&services.database, &player_id(&id)?).await?.map(Json).ok_or_else(unknown)
}

async fn read_page(pool: &AnyPool, player: &PlayerId) -> sqlx::Result<Option<PlayerPage>> {
    let mut page = PlayerPage { player: player.as_str().into(), ..PlayerPage::default() };
    let query = sqlx::query_as::<_, (i64, i64, i64)>(
        "SELECT id, balance, (SELECT COUNT(*) FROM holds WHERE account_id = id) FROM accounts WHERE player = $1",
    );
    let Some((account, coins, holds)) = query.bind(player.as_str()).fetch_optional(pool).await?
    else {
        return Ok(records::export_player(pool, player).await?.map(|_| page));
    };
    if let Some(Standing { progress, waiting, .. }) = Standing::load(pool, account).await? {
        (page.diamonds, page.diamonds_waiting, page.levels_won) =
            (progress.diamonds().0, waiting.0, progress.levels_won());
    }
    let mut history =
        [coin_lines(pool, account).await?, diamond_lines(pool, account).await?].concat();
    history.sort_by(|one, other| other.time.cmp(&one.time));
    history.truncate(HISTORY_LINES as usize);
    Ok(Some(PlayerPage {
        coins,
        is_on_hold: holds > 0,
        history,
        sales: sales(pool, Some(account)).await?,
        ..page
    }))
}

/// With the refusals, which are often why coins are missing.
async fn coin_lines(pool: &AnyPool, account: i64) -> sqlx::Result<Vec<HistoryLine>> {
    let query = sqlx::query_as::<_, (i64, i64, String, String, i64, String, Option<String>)>(
        "SELECT at_ms, id, kind, idempotency_key, coins, COALESCE(purpose, ''), CAST(NULL AS TEXT) FROM ledger WHERE account_id = $1
         UNION ALL SELECT at_ms, 0, kind, idempotency_key, coins, '', detail FROM refusals WHERE account_id = $1
         ORDER BY 1 DESC, 2 DESC LIMIT $2",
    );
    let rows = query.bind(account).bind(HISTORY_LINES).fetch_all(pool).await?.into_iter();
    let lines = rows.map(|(at_ms, _, kind, key, coins, purpose, refusal)| {
        let (what, coins) = match (refusal, Source::of(&kind, &key)) {
            (Some(detail), _) => (format!("Refused, for {coins} coins. {detail}"), 0),
            (_, Source::Play) => ("Collected".into(), coins),
            (_, Source::Reward) => ("A daily round's reward".into(), coins),
            (_, Source::Credit) => (format!("Credited: {purpose}"), coins),
            (_, Source::Return) => (format!("Given back, since {purpose} had closed"), coins),
            (_, Source::Gift) => (format!("Gave to {purpose}"), -coins),
            (_, Source::Site) => (format!("Spent on your site. {purpose}"), -coins),
        };
        HistoryLine { time: Timestamp(at_ms).to_string(), what, coins, diamonds: 0 }
    });
    Ok(lines.collect())
}

async fn diamond_lines(pool: &AnyPool, account: i64) -> sqlx::Result<Vec<HistoryLine>> {
    let query = sqlx::query_as::<_, (i64, String, Option<String>, String)>(
        "SELECT at_ms, request, refusal, answer FROM trail_deeds WHERE account_id = $1 ORDER BY id DESC LIMIT $2",
    );
    let rows = query.bind(account).bind(HISTORY_LINES).fetch_all(pool).await?.into_iter();
    let lines = rows.map(|(at_ms, request, refusal, answer)| {
        let done: Answer = serde_json::from_str(&answer).unwrap_or_default();
        let what = if refusal.is_some() {
            format!("Refused. {answer}")
        } else {
            describe(&request, &done)
        };
        HistoryLine {
            time: Timestamp(at_ms).to_string(),
            what,
            coins: 0,
            diamonds: i64::from(done.earned.0) - i64::from(done.spent.0),
        }
    });
    Ok(lines.collect())
}

/// A long round's request is stored cut short.
fn describe(request: &str, answer: &Answer) -> String {
    let deed = &serde_json::from_str::<Value>(request).unwrap_or_default()["deed"];
    let level = deed["round"]["level"]
        .as_u64()
        .filter(|&level| level <= arcade_rules::trail::LEVEL_COUNT.into());
    let level = level.map_or("a quest or an event".into(), |level| format!("level {level}"));
    match (&answer.voucher, answer.stars, deed["credit"].as_str(), deed["buy"].as_str()) {
        (Some(voucher), ..) => format!("Bought “{}”", voucher.title),
        (_, Some(0), ..) => format!("Lost {level}"),
        (_, Some(_), ..) => format!("Won {level}"),
        (.., Some(reason), _) => format!("Credited: {reason}"),
        (.., Some(power_up)) => format!("Bought a power-up: {}", power_up.replace('_', " ")),
        _ if deed == "claim_daily" => "The daily gift".into(),
        _ => "A mission's reward".into(),
    }
}
