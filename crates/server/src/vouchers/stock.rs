//! Each change to the stock is one statement, and so is all or nothing.

use crate::database::{Database, Dialect};
use sqlx::AssertSqlSafe;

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

/// Adds the codes that are new. They are issued in the order given.
pub async fn import(
    database: &Database,
    offer: &str,
    codes: &[String],
) -> anyhow::Result<Imported> {
    let mut connection = database.pool().acquire().await?;
    let (listed, list) = (listed_codes(Dialect::of(&connection)), serde_json::to_string(codes)?);
    // Without a WHERE, SQLite would read ON as the start of a join.
    let insert = format!(
        "INSERT INTO vouchers (offer, code) SELECT $1, value FROM {listed} WHERE true
         ON CONFLICT (code) DO NOTHING"
    );
    let insert = sqlx::query(AssertSqlSafe(insert)).bind(offer).bind(list.as_str());
    let new = insert.execute(&mut *connection).await?.rows_affected();
    let mut imported = Imported { new, known: codes.len() as u64 - new, elsewhere: 0 };
    if imported.known > 0 {
        let count = format!(
            "SELECT COUNT(*) FROM vouchers WHERE offer <> $1 AND code IN (SELECT value FROM {listed})"
        );
        let count = sqlx::query_scalar(AssertSqlSafe(count)).bind(offer).bind(list.as_str());
        imported.elsewhere = count.fetch_one(&mut *connection).await?;
    }
    Ok(imported)
}

/// Withdraws an offer's unissued codes for good: all of them, or those among `only`.
pub async fn void(
    database: &Database,
    offer: &str,
    only: Option<&[String]>,
) -> anyhow::Result<u64> {
    const VOID: &str = "UPDATE vouchers SET state = 'void' WHERE offer = $1 AND state = 'unissued'";
    let mut connection = database.pool().acquire().await?;
    let query = match only {
        None => sqlx::query(VOID).bind(offer),
        Some(codes) => {
            let listed = listed_codes(Dialect::of(&connection));
            let sql = format!("{VOID} AND code IN (SELECT value FROM {listed})");
            sqlx::query(AssertSqlSafe(sql)).bind(offer).bind(serde_json::to_string(codes)?)
        }
    };
    Ok(query.execute(&mut *connection).await?.rows_affected())
}

pub async fn move_unissued(database: &Database, from: &str, to: &str) -> sqlx::Result<u64> {
    let query =
        sqlx::query("UPDATE vouchers SET offer = $2 WHERE offer = $1 AND state = 'unissued'");
    Ok(query.bind(from).bind(to).execute(database.pool()).await?.rows_affected())
}

/// A line for each offer that has codes, or that a server has listed.
pub async fn stock(database: &Database) -> sqlx::Result<Vec<Stock>> {
    let query = sqlx::query_as::<_, (String, i64, i64, i64, i64)>(
        "SELECT offers.offer,
                COUNT(CASE WHEN state = 'unissued' THEN 1 END),
                COUNT(CASE WHEN state = 'issued' AND refunded_at_ms IS NULL THEN 1 END),
                COUNT(refunded_at_ms),
                COUNT(CASE WHEN state = 'void' THEN 1 END)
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
