//! The whole ledger as CSV that is safe to open in a spreadsheet.

use super::Source;
use super::entry::Particulars;
use crate::Timestamp;
use crate::database::Database;
use crate::spreadsheet::as_text;
use futures_util::TryStreamExt;
use sqlx::Row;
use std::io::Write;

const HEADER: &str =
    "id,time,player,kind,coins,balance,points,rate_points,rate_coins,variant,purpose,key,source";

/// Streams one consistent view of the ledger, oldest line first, while servers keep writing.
pub async fn export_csv(database: &Database, output: impl Write) -> anyhow::Result<()> {
    let mut csv = csv::Writer::from_writer(output);
    csv.write_record(HEADER.split(','))?;
    let mut rows = sqlx::query(
        "SELECT ledger.*, player FROM ledger JOIN accounts ON accounts.id = account_id
         ORDER BY ledger.id",
    )
    .fetch(database.pool());
    while let Some(row) = rows.try_next().await? {
        let text = |column| row.try_get(column).map(|cell: String| as_text(&cell));
        let line = Particulars::from_row(&row)?;
        csv.serialize((
            row.try_get::<i64, _>("id")?,
            Timestamp(row.try_get("at_ms")?).to_string(),
            text("player")?,
            text("kind")?,
            line.coins,
            row.try_get::<i64, _>("balance")?,
            line.points,
            line.rate_points,
            line.rate_coins,
            line.variant.as_deref().map(as_text),
            line.purpose.as_deref().map(as_text),
            text("idempotency_key")?,
            Source::of(
                &row.try_get::<String, _>("kind")?,
                &row.try_get::<String, _>("idempotency_key")?,
            )
            .name(),
        ))?;
    }
    Ok(csv.flush()?)
}
