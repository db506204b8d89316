//! What each cause has been given. These sums are written with the ledger's lines, so nothing scans it.

use super::from_column;
use crate::database::{Database, Dialect, Unavailable};
use crate::settings::Settings;
use crate::{PlayerId, Timestamp};
use arcade_protocol::giving::Cause;
use arcade_rules::Coins;
use sqlx::AnyConnection;

/// The causes in the settings, with what everyone and `player` have given.
pub(crate) async fn list_causes(
    database: &Database,
    settings: &Settings,
    player: Option<&PlayerId>,
    now: Timestamp,
) -> Result<Vec<Cause>, Unavailable> {
    if settings.causes().is_empty() {
        return Ok(Vec::new());
    }
    let query = sqlx::query_as::<_, (String, i64, Option<i64>)>(
        "SELECT cause, CAST(SUM(coins) AS BIGINT),
                (SELECT coins FROM gifts WHERE gifts.cause = cause_totals.cause
                 AND account_id = (SELECT id FROM accounts WHERE player = $1))
         FROM cause_totals GROUP BY cause",
    );
    let sums = database
        .read(|pool| query.bind(player.map_or("", PlayerId::as_str)).fetch_all(pool))
        .await?;
    let listed = settings.causes().iter().map(|cause| {
        let sum = sums.iter().find(|(id, ..)| *id == cause.id);
        Cause {
            id: cause.id.clone(),
            title: cause.title.clone(),
            unit: cause.unit.clone(),
            unit_one: cause.unit_one.clone().unwrap_or_default(),
            coins_per_unit: Coins(cause.coins_per_unit.into()),
            goal: Coins(cause.goal.into()),
            picture: cause.picture.clone().unwrap_or_default(),
            is_open: settings.is_cause_open(&cause.id, now),
            coins: from_column(sum.map_or(0, |sum| sum.1)),
            yours: from_column(sum.and_then(|sum| sum.2).unwrap_or(0)),
        }
    });
    Ok(listed.collect())
}

/// Records the causes in the settings, so that one which is later taken out is known to have closed.
pub(crate) async fn note_causes(database: &Database, settings: &Settings) -> sqlx::Result<()> {
    for cause in settings.causes() {
        sqlx::query(
            "INSERT INTO cause_totals (cause, coins)
             SELECT $1, 0 WHERE NOT EXISTS (SELECT 1 FROM cause_totals WHERE cause = $1)",
        )
        .bind(cause.id.as_str())
        .execute(database.pool())
        .await?;
    }
    Ok(())
}

pub(super) async fn was_listed(connection: &mut AnyConnection, cause: &str) -> sqlx::Result<bool> {
    let query = sqlx::query("SELECT id FROM cause_totals WHERE cause = $1 LIMIT 1").bind(cause);
    Ok(query.fetch_optional(connection).await?.is_some())
}

/// The account must be locked. It waits for no other lock: a batch holds other accounts and
/// causes, and two that waited for each other would deadlock.
pub(super) async fn add_gift(
    connection: &mut AnyConnection,
    account: i64,
    cause: &str,
    coins: i64,
) -> sqlx::Result<()> {
    let own = sqlx::query(
        "INSERT INTO gifts (cause, coins, account_id) VALUES ($1, $2, $3)
         ON CONFLICT (account_id, cause) DO UPDATE SET coins = gifts.coins + excluded.coins",
    );
    own.bind(cause).bind(coins).bind(account).execute(&mut *connection).await?;
    let add_to_free_row = match Dialect::of(connection) {
        Dialect::Sqlite => {
            "UPDATE cause_totals SET coins = coins + $2
             WHERE id = (SELECT id FROM cause_totals WHERE cause = $1 LIMIT 1)"
        }
        Dialect::Postgres => {
            "UPDATE cause_totals SET coins = coins + $2
             WHERE id = (SELECT id FROM cause_totals WHERE cause = $1 LIMIT 1 FOR UPDATE SKIP LOCKED)"
        }
    };
    for sql in [add_to_free_row, "INSERT INTO cause_totals (cause, coins) VALUES ($1, $2)"] {
        if sqlx::query(sql).bind(cause).bind(coins).execute(&mut *connection).await?.rows_affected()
            > 0
        {
            break;
        }
    }
    Ok(())
}
