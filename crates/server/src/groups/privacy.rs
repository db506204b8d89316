//! Groups' part in exporting a player, and in forgetting one.

use super::membership::remove;
use crate::Timestamp;
use serde_json::{Value, json};
use sqlx::{AnyConnection, AnyPool};

pub async fn export_player(pool: &AnyPool, account: i64) -> sqlx::Result<Vec<Value>> {
    let query = sqlx::query_as::<_, (String, Option<String>, String, i64, i64)>(
        "SELECT player_groups.name, group_members.name, generated_name, joined_at_ms,
                collected - collected_before
         FROM group_members JOIN player_groups ON player_groups.id = group_id
                            JOIN accounts ON accounts.id = account_id
         WHERE account_id = $1 ORDER BY group_members.id",
    );
    let rows = query.bind(account).fetch_all(pool).await?.into_iter();
    let lines = rows.map(|(group, name, generated_name, joined_at_ms, coins)| {
        json!({
            "group": group, "name": name, "generated_name": generated_name,
            "joined": Timestamp(joined_at_ms).to_string(), "coins": coins,
        })
    });
    Ok(lines.collect())
}

/// The player leaves every group. One that they owned passes to its next member.
pub async fn forget_player(connection: &mut AnyConnection, account: i64) -> sqlx::Result<()> {
    let query = sqlx::query_as("SELECT group_id, id FROM group_members WHERE account_id = $1");
    for (group, member) in query.bind(account).fetch_all(&mut *connection).await? {
        remove(connection, group, member).await?;
    }
    Ok(())
}
