//! What a demo has done to its database.

use crate::database::Database;
use sqlx::AnyPool;

/// Whether a demo made it, now or earlier.
pub async fn owns(database: &Database) -> sqlx::Result<bool> {
    if database.is_new() {
        set(database.pool(), "own").await?;
    }
    has(database.pool(), "own").await
}

pub async fn has_samples(pool: &AnyPool) -> sqlx::Result<bool> {
    has(pool, "samples").await
}

pub(super) async fn set(pool: &AnyPool, mark: &str) -> sqlx::Result<()> {
    sqlx::query("INSERT INTO demo_marks (mark) VALUES ($1) ON CONFLICT DO NOTHING")
        .bind(mark)
        .execute(pool)
        .await
        .map(drop)
}

async fn has(pool: &AnyPool, mark: &str) -> sqlx::Result<bool> {
    Ok(sqlx::query("SELECT mark FROM demo_marks WHERE mark = $1")
        .bind(mark)
        .fetch_optional(pool)
        .await?
        .is_some())
}
