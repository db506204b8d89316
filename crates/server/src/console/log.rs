//! Who did what. A change and its line share a transaction, and the line's key keeps it from being
//! made twice.

use super::access::Staff;
use super::refused;
use crate::Timestamp;
use crate::api::Problem;
use crate::app::Shared;
use crate::ledger::IdempotencyKey;
use crate::settings::etag_of;
use arcade_console_api::LogLine;
use axum::Json;
use axum::extract::{Query, State};
use serde::Deserialize;
use sqlx::{Any, AnyConnection, Executor};

const PAGE_LINES: i64 = 50;

pub struct Entry {
    pub key: IdempotencyKey,
    pub at: Timestamp,
    staff: Staff,
    digest: String,
}

impl Entry {
    pub fn new(key: IdempotencyKey, staff: Staff, request: &str, at: Timestamp) -> Self {
        Self { key, at, staff, digest: etag_of(request) }
    }

    /// The summary of this change, if it has been made.
    pub async fn earlier(
        &self,
        executor: impl Executor<'_, Database = Any>,
    ) -> Result<Option<String>, Problem> {
        let query = sqlx::query_as::<_, (String, String)>(
            "SELECT request_digest, summary FROM console_log WHERE idempotency_key = $1",
        );
        match query.bind(self.key.as_str()).fetch_optional(executor).await? {
            // Anonymising clears the digest.
            Some((digest, _)) if !digest.is_empty() && digest != self.digest => {
                Err(refused("This Idempotency-Key was first sent with another change."))
            }
            found => Ok(found.map(|(_, summary)| summary)),
        }
    }

    /// Says whether the key was new. If another transaction holds the key, this waits for it to end.
    pub async fn begin(&self, connection: &mut AnyConnection) -> sqlx::Result<bool> {
        let insert = sqlx::query(
            "INSERT INTO console_log (idempotency_key, request_digest, at_ms, staff, summary)
             VALUES ($1, $2, $3, $4, '') ON CONFLICT (idempotency_key) DO NOTHING",
        );
        let insert = insert
            .bind(self.key.as_str())
            .bind(self.digest.as_str())
            .bind(self.at.0)
            .bind(self.staff.0.as_str());
        Ok(insert.execute(connection).await?.rows_affected() > 0)
    }

    pub async fn finish(&self, connection: &mut AnyConnection, summary: &str) -> sqlx::Result<()> {
        let update = sqlx::query("UPDATE console_log SET summary = $2 WHERE idempotency_key = $1");
        update.bind(self.key.as_str()).bind(summary).execute(connection).await.map(drop)
    }

    pub async fn set_account(
        &self,
        connection: &mut AnyConnection,
        account: i64,
    ) -> sqlx::Result<()> {
        let update =
            sqlx::query("UPDATE console_log SET account_id = $2 WHERE idempotency_key = $1");
        update.bind(self.key.as_str()).bind(account).execute(connection).await.map(drop)
    }
}

#[derive(Deserialize)]
pub struct PageQuery {
    before: Option<i64>,
}

/// The latest first.
pub async fn page(
    State(services): State<Shared>,
    Query(PageQuery { before }): Query<PageQuery>,
) -> Result<Json<Vec<LogLine>>, Problem> {
    let query = sqlx::query_as::<_, (i64, i64, String, String, Option<String>)>(
        "SELECT console_log.id, at_ms, staff, summary, player FROM console_log LEFT JOIN accounts ON accounts.id = account_id
         WHERE console_log.id < $1 ORDER BY console_log.id DESC LIMIT $2",
    );
    let rows = services
        .database
        .read(|pool| query.bind(before.unwrap_or(i64::MAX)).bind(PAGE_LINES).fetch_all(pool))
        .await?;
    let line = |(id, at_ms, staff, summary, player)| LogLine {
        id,
        time: Timestamp(at_ms).to_string(),
        staff,
        summary,
        player,
    };
    Ok(Json(rows.into_iter().map(line).collect()))
}
