//! The shop's part in exporting a player, and in forgetting one.

use super::Standing;
use crate::Timestamp;
use crate::database::from_json;
use serde_json::{Value, json};
use sqlx::{AnyConnection, AnyPool};

/// Null for a player who has never played Bubble Trail.
pub(crate) async fn export_player(pool: &AnyPool, account: i64) -> sqlx::Result<Value> {
    let Some(standing) = Standing::load(pool, account).await? else { return Ok(Value::Null) };
    Ok(json!({
        "progress": standing.progress,
        "diamonds_waiting": standing.waiting,
        "days_of_contact": [standing.open_days().start(), standing.open_days().end()],
        "deeds": deeds(pool, account).await?,
        "redemptions": redemptions(pool, account).await?,
    }))
}

async fn deeds(pool: &AnyPool, account: i64) -> sqlx::Result<Vec<Value>> {
    let query = sqlx::query_as::<_, (i64, String, String, Option<String>, String)>(
        "SELECT at_ms, idempotency_key, request, refusal, answer FROM trail_deeds
         WHERE account_id = $1 ORDER BY id",
    );
    let rows = query.bind(account).fetch_all(pool).await?.into_iter();
    rows.map(|(at_ms, key, request, refusal, answer)| {
        let answer = match refusal {
            Some(code) => json!({"code": code, "detail": answer}),
            None => from_json(&answer)?,
        };
        let time = Timestamp(at_ms).to_string();
        Ok(json!({"time": time, "key": key, "request": request, "answer": answer}))
    })
    .collect()
}

async fn redemptions(pool: &AnyPool, account: i64) -> sqlx::Result<Vec<Value>> {
    let query = sqlx::query_as::<_, (i64, i64, String, String, i64, Option<i64>)>(
        "SELECT redemptions.id, at_ms, redemptions.offer, code, price, refunded_at_ms
         FROM redemptions JOIN vouchers ON vouchers.id = voucher_id
         WHERE account_id = $1 ORDER BY redemptions.id",
    );
    let time = |at_ms| Timestamp(at_ms).to_string();
    let rows = query.bind(account).fetch_all(pool).await?.into_iter();
    let lines = rows.map(|(id, at_ms, offer, code, price, refunded)| {
        json!({
            "id": id, "time": time(at_ms), "offer": offer, "code": code, "price": price,
            "refunded": refunded.map(time),
        })
    });
    Ok(lines.collect())
}

/// Redemptions stay, under the account's new name: they say where each code went.
pub(crate) async fn forget_player(
    connection: &mut AnyConnection,
    account: i64,
) -> sqlx::Result<()> {
    for delete in [
        "DELETE FROM trail_players WHERE account_id = $1",
        "DELETE FROM trail_wins WHERE account_id = $1",
        "DELETE FROM trail_deeds WHERE account_id = $1",
    ] {
        sqlx::query(delete).bind(account).execute(&mut *connection).await?;
    }
    Ok(())
}
