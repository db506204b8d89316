//! Coins by day. The ledger is summed in the background, and its newest lines as they are asked for.

use super::{Range, Series};
use crate::database::Database;
use crate::records::sums::Sums;
use sqlx::{AnyPool, AssertSqlSafe};

const LINES_AT_ONCE: i64 = 100_000;

/// Rows like those of `day_sums`, for the lines that `condition` picks. Credits and a site's own spends are in neither metric.
fn sums_of_lines(condition: &str) -> String {
    format!(
        r"SELECT CASE WHEN sign = 0 THEN 'coins_collected' ELSE 'coins_given' END AS metric, label, day,
                 CAST(SUM(CASE WHEN sign < 0 THEN -coins ELSE coins END) AS BIGINT) AS value
          FROM (SELECT at_ms / 86400000 AS day, coins,
                       CASE WHEN SUBSTR(idempotency_key, 1, 12) = 'arcade\gift\' THEN 1
                            WHEN SUBSTR(idempotency_key, 1, 14) = 'arcade\return\' THEN -1
                            WHEN kind = 'collect' AND SUBSTR(idempotency_key, 1, 14) <> 'arcade\credit\' THEN 0 END AS sign,
                       COALESCE(purpose, '') AS label
                FROM ledger WHERE {condition}) AS lines
          WHERE sign IS NOT NULL GROUP BY 1, 2, 3"
    )
}

pub async fn last_ledger_id(database: &Database) -> sqlx::Result<i64> {
    sqlx::query_scalar("SELECT COALESCE(MAX(id), 0) FROM ledger").fetch_one(database.pool()).await
}

/// Sums the lines up to `last_id`. PostgreSQL commits ids out of order, so it must be an id that
/// was the last longer ago than any transaction takes.
pub async fn sum_ledger(database: &Database, last_id: i64) -> sqlx::Result<()> {
    loop {
        let from: i64 = sqlx::query_scalar("SELECT last_id FROM summed_ledger")
            .fetch_one(database.pool())
            .await?;
        let to = last_id.min(from + LINES_AT_ONCE);
        if to <= from {
            return Ok(());
        }
        let query = sqlx::query_as::<_, (String, String, i64, i64)>(AssertSqlSafe(sums_of_lines(
            "id > $1 AND id <= $2",
        )));
        let mut sums = Sums::default();
        for (metric, label, day, value) in
            query.bind(from).bind(to).fetch_all(database.pool()).await?
        {
            sums.add(&metric, label, day, value);
        }
        let mut transaction = database.begin().await?;
        // Another server may have summed them meanwhile.
        let claim = sqlx::query("UPDATE summed_ledger SET last_id = $2 WHERE last_id = $1")
            .bind(from)
            .bind(to);
        if claim.execute(&mut *transaction).await?.rows_affected() > 0 {
            sums.write(&mut transaction).await?;
        }
        transaction.commit().await?;
    }
}

/// Coins collected and coins given, each by purpose.
pub(super) async fn read(pool: &AnyPool, range: Range) -> sqlx::Result<[Series; 2]> {
    // One statement, so that no line is in both halves.
    let sql = format!(
        "SELECT metric, label, day, value FROM day_sums WHERE metric IN ('coins_collected', 'coins_given') UNION ALL {}",
        sums_of_lines("id > (SELECT last_id FROM summed_ledger)")
    );
    let mut both = <[Series; 2]>::default();
    for (metric, label, day, value) in
        sqlx::query_as::<_, (String, String, i64, i64)>(AssertSqlSafe(sql)).fetch_all(pool).await?
    {
        if (range.from..=range.to).contains(&day) {
            *both[usize::from(metric == "coins_given")]
                .entry(label)
                .or_default()
                .entry(day)
                .or_default() += value;
        }
    }
    Ok(both)
}
