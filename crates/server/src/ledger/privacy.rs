//! A player's rights over their data: to see all of it, and to be forgotten.

use super::account::Account;
use super::entry::Particulars;
use crate::database::{Change, Database};
use crate::{PlayerId, Timestamp, daily, groups, random, records, shop};
use serde_json::{Value, json};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row};
use std::collections::BTreeMap;

/// Everything that is stored about `player`, unless there is nothing.
pub async fn export_player(database: &Database, player: &PlayerId) -> sqlx::Result<Option<Value>> {
    let pool = database.pool();
    let account =
        sqlx::query_as::<_, (i64, i64)>("SELECT id, balance FROM accounts WHERE player = $1");
    let record = records::export_player(pool, player).await?;
    let Some((id, balance)) = account.bind(player.as_str()).fetch_optional(pool).await? else {
        return Ok(record.map(|record| json!({"player": player.as_str(), "play_record": record})));
    };
    let rows = |sql: &'static str| sqlx::query(sql).bind(id).fetch_all(pool);
    let levels = rows("SELECT game, level FROM levels WHERE account_id = $1").await?;
    let ledger = rows("SELECT * FROM ledger WHERE account_id = $1 ORDER BY id").await?;
    let refusals = rows("SELECT * FROM refusals WHERE account_id = $1 ORDER BY at_ms").await?;
    Ok(Some(json!({
        "player": player.as_str(),
        "balance": balance,
        "levels": levels.iter().map(level).collect::<sqlx::Result<BTreeMap<_, _>>>()?,
        "ledger": ledger.iter().map(ledger_line).collect::<sqlx::Result<Vec<_>>>()?,
        "refusals": refusals.iter().map(refusal).collect::<sqlx::Result<Vec<_>>>()?,
        "daily": daily::export_player(pool, id).await?,
        "groups": groups::export_player(pool, id).await?,
        "play_record": record,
        "is_on_hold": !rows("SELECT account_id FROM holds WHERE account_id = $1").await?.is_empty(),
        "trail": shop::export_player(pool, id).await?,
    })))
}

fn level(row: &AnyRow) -> sqlx::Result<(String, i64)> {
    Ok((row.try_get("game")?, row.try_get("level")?))
}

fn ledger_line(row: &AnyRow) -> sqlx::Result<Value> {
    let mut line = request(row)?;
    line["balance"] = row.try_get::<i64, _>("balance")?.into();
    Ok(line)
}

fn refusal(row: &AnyRow) -> sqlx::Result<Value> {
    let mut line = request(row)?;
    line["code"] = row.try_get::<String, _>("code")?.into();
    line["detail"] = row.try_get::<String, _>("detail")?.into();
    Ok(line)
}

fn request(row: &AnyRow) -> sqlx::Result<Value> {
    let mut line = json!(Particulars::from_row(row)?);
    line["time"] = Timestamp(row.try_get("at_ms")?).to_string().into();
    line["kind"] = row.try_get::<String, _>("kind")?.into();
    line["key"] = row.try_get::<String, _>("idempotency_key")?.into();
    Ok(line)
}

/// Cuts a player's id from their account. The ledger's lines stay, under a
/// random name, so that its sums still hold. The outcome is whether anything was stored.
pub struct Anonymise(pub PlayerId);

impl Change for Anonymise {
    type Outcome = bool;

    fn player(&self) -> &PlayerId {
        &self.0
    }

    async fn apply(&self, connection: &mut AnyConnection) -> sqlx::Result<bool> {
        let account = Account::lock_existing(connection, &self.0).await?;
        let had_record = records::forget_player(connection, &self.0).await?;
        let Some(account) = account else {
            return Ok(had_record);
        };
        for delete in [
            "DELETE FROM levels WHERE account_id = $1",
            "DELETE FROM refusals WHERE account_id = $1",
            "DELETE FROM holds WHERE account_id = $1",
            // Ids could be tried against it.
            "UPDATE console_log SET request_digest = '' WHERE account_id = $1",
        ] {
            sqlx::query(delete).bind(account.id).execute(&mut *connection).await?;
        }
        shop::forget_player(connection, account.id).await?;
        daily::forget_player(connection, account.id).await?;
        groups::forget_player(connection, account.id).await?;
        sqlx::query("UPDATE accounts SET player = $1 WHERE id = $2")
            .bind(format!("anonymous-{}", random::hex()))
            .bind(account.id)
            .execute(connection)
            .await?;
        Ok(true)
    }
}
