//! The console's figures. They are read from the sums by day, so they cost the same however many have played.

mod coins;
mod experiment;
mod overview;
mod range;
mod statistics;

pub(crate) use coins::{last_ledger_id, sum_ledger};
pub(crate) use experiment::experiment;
pub(crate) use overview::overview;
pub(crate) use range::Range;

use sqlx::AnyPool;
use std::collections::BTreeMap;

/// One metric's sums, by label and then by day.
type Series = BTreeMap<String, BTreeMap<i64, i64>>;

async fn read_series(pool: &AnyPool, metric: &str, range: Range) -> sqlx::Result<Series> {
    let query = sqlx::query_as::<_, (String, i64, i64)>(
        "SELECT label, day, value FROM day_sums WHERE metric = $1 AND day BETWEEN $2 AND $3 AND value <> 0",
    );
    let mut series = Series::new();
    for (label, day, value) in
        query.bind(metric).bind(range.from).bind(range.to).fetch_all(pool).await?
    {
        series.entry(label).or_default().insert(day, value);
    }
    Ok(series)
}

fn value_of(series: &Series, label: &str, day: i64) -> i64 {
    series.get(label).and_then(|days| days.get(&day)).copied().unwrap_or(0)
}
