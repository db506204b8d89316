//! Daily rounds' part in exporting a player, and in forgetting one.

use crate::Timestamp;
use crate::database::{from_day, from_json};
use serde_json::{Value, json};
use sqlx::{AnyConnection, AnyPool};

/// Null for a player who has no journal.
pub async fn export_player(pool: &AnyPool, account: i64) -> sqlx::Result<Value> {
    let query = sqlx::query_as::<_, (i64, i64, String)>(
        "SELECT previous_day, day, counters FROM daily_players WHERE account_id = $1",
    );
    let Some((previous_day, day, counters)) = query.bind(account).fetch_optional(pool).await?
    else {
        return Ok(Value::Null);
    };
    let query = sqlx::query_as::<_, (i64, String, i64, i64, i64, i64, i64, String)>(
        "SELECT at_ms, game, day, score, coins, coins_owed, diamonds, moves FROM daily_rounds
         WHERE account_id = $1 ORDER BY number",
    );
    let rows = query.bind(account).fetch_all(pool).await?.into_iter();
    let rounds = rows.map(|(at_ms, game, day, score, coins, coins_owed, diamonds, moves)| {
        Ok(json!({
            "time": Timestamp(at_ms).to_string(), "game": game, "date": from_day(day)?,
            "score": score, "coins": coins, "coins_owed": coins_owed, "diamonds": diamonds,
            "moves": moves,
        }))
    });
    Ok(json!({
        "days_of_contact": [from_day(previous_day)?, from_day(day)?],
        "counters": from_json::<Value>(&counters)?,
        "rounds": rounds.collect::<sqlx::Result<Vec<_>>>()?,
    }))
}

pub async fn forget_player(connection: &mut AnyConnection, account: i64) -> sqlx::Result<()> {
    for delete in [
        // By each row's whole key, since no index of the scores begins with the account.
        "DELETE FROM daily_scores WHERE account_id = $1 AND (game, days, first_day) IN (
             SELECT game, 1, day FROM daily_rounds WHERE account_id = $1
             UNION SELECT game, 7, day - (day + 3) % 7 FROM daily_rounds WHERE account_id = $1)",
        "DELETE FROM daily_rounds WHERE account_id = $1",
        "DELETE FROM daily_players WHERE account_id = $1",
    ] {
        sqlx::query(delete).bind(account).execute(&mut *connection).await?;
    }
    Ok(())
}
