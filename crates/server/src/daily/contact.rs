//! What every request about a player's daily rounds begins and ends with.

use crate::database::from_day;
use crate::ledger::Reward;
use crate::{PlayerId, Timestamp};
use arcade_protocol::shop::MAX_CLAIM_AGE_DAYS;
use sqlx::AnyConnection;
use std::ops::RangeInclusive;

/// Gives the days that a round which arrives now can have been played on: from the contact before
/// until today. A player's own date may be a day either side of UTC's.
pub async fn record_contact(
    connection: &mut AnyConnection,
    account: i64,
    now: Timestamp,
) -> sqlx::Result<RangeInclusive<i64>> {
    // A `day` later than tomorrow came from a server whose clock was wrong.
    let query = sqlx::query_scalar(
        "INSERT INTO daily_players (account_id, previous_day, day) VALUES ($1, $2, $2)
         ON CONFLICT (account_id) DO UPDATE SET
             previous_day = CASE
                 WHEN daily_players.day < $2 THEN daily_players.day
                 WHEN daily_players.previous_day > $2 THEN $2
                 ELSE daily_players.previous_day END,
             day = CASE WHEN daily_players.day = $2 + 1 THEN $2 + 1 ELSE $2 END
         RETURNING previous_day",
    );
    let today = now.day();
    let previous: i64 = query.bind(account).bind(today).fetch_one(connection).await?;
    Ok((previous - 1).max(today - i64::from(MAX_CLAIM_AGE_DAYS))..=today + 1)
}

/// Pays the coins that the player's rounds are owed, oldest first, as far as today's `ceiling` allows.
pub async fn pay_owed_coins(
    connection: &mut AnyConnection,
    (player, account): (&PlayerId, i64),
    ceiling: u32,
    at: Timestamp,
) -> sqlx::Result<()> {
    let query = sqlx::query_as::<_, (i64, String, i64, i64)>(
        "SELECT id, game, day, coins_owed FROM daily_rounds
         WHERE account_id = $1 AND coins_owed > 0 ORDER BY id",
    );
    for (id, game, day, coins) in query.bind(account).fetch_all(&mut *connection).await? {
        let name = &format!("daily-{game}-{}", from_day(day)?);
        let reward = Reward { name, purpose: "daily-round", coins, at };
        if reward.pay(connection, player, ceiling).await? {
            let paid = sqlx::query("UPDATE daily_rounds SET coins_owed = 0 WHERE id = $1");
            paid.bind(id).execute(&mut *connection).await?;
        }
    }
    Ok(())
}
