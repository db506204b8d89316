//! Seeing a record, and deleting it. The sums name nobody, and stay.

use super::Visitor;
use crate::PlayerId;
use crate::database::{Database, from_json};
use serde_json::Value;
use sqlx::{AnyConnection, AnyPool};
use std::time::Instant;

const DELETED_AT_ONCE: i64 = 500;

pub async fn export_player(pool: &AnyPool, player: &PlayerId) -> sqlx::Result<Option<Value>> {
    let query =
        sqlx::query_scalar::<_, String>("SELECT record FROM play_records WHERE visitor = $1");
    let record = query.bind(Visitor::Player(player.clone()).name()).fetch_optional(pool).await?;
    record.as_deref().map(from_json).transpose()
}

/// Says whether there was one.
pub async fn forget_player(
    connection: &mut AnyConnection,
    player: &PlayerId,
) -> sqlx::Result<bool> {
    let delete = sqlx::query("DELETE FROM play_records WHERE visitor = $1");
    let deleted = delete.bind(Visitor::Player(player.clone()).name()).execute(connection).await?;
    Ok(deleted.rows_affected() > 0)
}

/// A few at a time, with rests, so that players' writes never wait long.
pub async fn delete_old(database: &Database, first_kept_day: i64) -> sqlx::Result<()> {
    let any_old = || {
        sqlx::query("SELECT last_day FROM play_records WHERE last_day < $1 LIMIT 1")
            .bind(first_kept_day)
    };
    while any_old().fetch_optional(database.pool()).await?.is_some() {
        let (started, mut transaction) = (Instant::now(), database.begin().await?);
        let delete = sqlx::query(
            "DELETE FROM play_records WHERE last_day < $1
             AND visitor IN (SELECT visitor FROM play_records WHERE last_day < $1 LIMIT $2)",
        );
        delete.bind(first_kept_day).bind(DELETED_AT_ONCE).execute(&mut *transaction).await?;
        transaction.commit().await?;
        tokio::time::sleep(started.elapsed() * 9).await;
    }
    Ok(())
}
