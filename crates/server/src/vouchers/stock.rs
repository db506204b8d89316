//! The stock changes a batch at a time, so that players' writes never wait long. A change that is
//! cut short is finished by making it again.

use crate::database::{Database, Dialect};
use sqlx::any::AnyArguments;
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, AnyPool, AssertSqlSafe};
use std::time::{Duration, Instant};

const BATCH_CODES: usize = 2000;
/// Picks a batch of the offer `$1`.
const UNISSUED_BATCH: &str = "state = 'unissued' AND id IN (
    SELECT id FROM vouchers WHERE offer = $1 AND state = 'unissued' ORDER BY id LIMIT $2)";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Imported {
    pub new: u64,
    /// In the database before, in any state, or earlier in the same file.
    pub known: u64,
    /// How many of the known ones belong to another offer.
    pub elsewhere: i64,
}

#[derive(Debug)]
pub struct Stock {
    pub offer: String,
    pub unissued: i64,
    pub issued: i64,
    pub refunded: i64,
    pub void: i64,
}

/// A table with a `value` for each text in the JSON list `$2`. One parameter carries them all.
fn listed_codes(dialect: Dialect) -> &'static str {
    match dialect {
        Dialect::Sqlite => "json_each($2)",
        Dialect::Postgres => "json_array_elements_text(CAST($2 AS json))",
    }
}

/// Runs one batch, and gives the rows that it changed. On SQLite it then sleeps as long as the batch
/// took: a blocked writer backs off by up to the time that it has waited, and must find the lock free.
async fn write_batch(
    connection: &mut AnyConnection,
    query: Query<'_, Any, AnyArguments>,
) -> sqlx::Result<u64> {
    let started = Instant::now();
    let changed = query.execute(&mut *connection).await?.rows_affected();
    if Dialect::of(connection) == Dialect::Sqlite {
        tokio::time::sleep(started.elapsed() + Duration::from_millis(2)).await;
    }
    Ok(changed)
}

/// Adds the codes that are new. They are issued in the order given.
pub async fn import(
    database: &Database,
    offer: &str,
    codes: &[String],
) -> anyhow::Result<Imported> {
    let mut connection = database.pool().acquire().await?;
    let listed = listed_codes(Dialect::of(&connection));
    let mut imported = Imported { new: 0, known: 0, elsewhere: 0 };
    for batch in codes.chunks(BATCH_CODES) {
        let list = serde_json::to_string(batch)?;
        // Without a WHERE, SQLite would read ON as the start of a join.
        let insert = format!(
            "INSERT INTO vouchers (offer, code) SELECT $1, value FROM {listed} WHERE true
             ON CONFLICT (code) DO NOTHING"
        );
        let insert = sqlx::query(AssertSqlSafe(insert)).bind(offer).bind(list.as_str());
        let new = write_batch(&mut connection, insert).await?;
        imported.new += new;
        imported.known += batch.len() as u64 - new;
        if new < batch.len() as u64 {
            let count = format!(
                "SELECT COUNT(*) FROM vouchers WHERE offer <> $1 AND code IN (SELECT value FROM {listed})"
            );
            let count = sqlx::query_scalar::<_, i64>(AssertSqlSafe(count)).bind(offer).bind(list);
            imported.elsewhere += count.fetch_one(&mut *connection).await?;
        }
    }
    Ok(imported)
}

/// Withdraws an offer's unissued codes for good: all of them, or those among `only`.
pub async fn void(
    database: &Database,
    offer: &str,
    only: Option<&[String]>,
) -> anyhow::Result<u64> {
    let Some(codes) = only else {
        return Ok(update_unissued(database, offer, "state = $3", "void").await?);
    };
    let mut connection = database.pool().acquire().await?;
    let listed = listed_codes(Dialect::of(&connection));
    let mut voided = 0;
    for batch in codes.chunks(BATCH_CODES) {
        // The expression keeps the index of the whole offer's stock from being chosen.
        let void = format!(
            "UPDATE vouchers SET state = 'void'
             WHERE code IN (SELECT value FROM {listed}) AND offer || '' = $1 AND state || '' = 'unissued'"
        );
        let void = sqlx::query(AssertSqlSafe(void)).bind(offer).bind(serde_json::to_string(batch)?);
        voided += write_batch(&mut connection, void).await?;
    }
    Ok(voided)
}

pub async fn move_unissued(database: &Database, from: &str, to: &str) -> sqlx::Result<u64> {
    if from == to {
        return Ok(0);
    }
    update_unissued(database, from, "offer = $3", to).await
}

/// `assignment` must take a code out of the offer's stock.
async fn update_unissued(
    database: &Database,
    offer: &str,
    assignment: &'static str,
    value: &str,
) -> sqlx::Result<u64> {
    let (mut connection, mut total) = (database.pool().acquire().await?, 0);
    loop {
        let update = format!("UPDATE vouchers SET {assignment} WHERE {UNISSUED_BATCH}");
        let update =
            sqlx::query(AssertSqlSafe(update)).bind(offer).bind(BATCH_CODES as i64).bind(value);
        match write_batch(&mut connection, update).await? {
            0 => return Ok(total),
            changed => total += changed,
        }
    }
}

/// A line for each offer that has codes, or that a server has listed.
pub async fn stock(database: &Database) -> sqlx::Result<Vec<Stock>> {
    let query = sqlx::query_as::<_, (String, i64, i64, i64, i64)>(
        "SELECT offers.offer,
                COUNT(DISTINCT CASE WHEN state = 'unissued' THEN vouchers.id END),
                COUNT(redemptions.id) - COUNT(refunded_at_ms),
                COUNT(refunded_at_ms),
                COUNT(DISTINCT CASE WHEN state = 'void' THEN vouchers.id END)
         FROM (SELECT offer FROM listed_offers UNION SELECT offer FROM vouchers) AS offers
         LEFT JOIN vouchers ON vouchers.offer = offers.offer
         LEFT JOIN redemptions ON voucher_id = vouchers.id
         GROUP BY offers.offer ORDER BY offers.offer",
    );
    let line = |(offer, unissued, issued, refunded, void)| Stock {
        offer,
        unissued,
        issued,
        refunded,
        void,
    };
    Ok(query.fetch_all(database.pool()).await?.into_iter().map(line).collect())
}

/// Whether a server has started with `offer` in its settings.
pub async fn is_listed(database: &Database, offer: &str) -> sqlx::Result<bool> {
    let query = sqlx::query("SELECT offer FROM listed_offers WHERE offer = $1").bind(offer);
    Ok(query.fetch_optional(database.pool()).await?.is_some())
}

pub(crate) async fn count_unissued(pool: &AnyPool, offer: &str) -> sqlx::Result<i64> {
    sqlx::query_scalar("SELECT COUNT(*) FROM vouchers WHERE offer = $1 AND state = 'unissued'")
        .bind(offer)
        .fetch_one(pool)
        .await
}
