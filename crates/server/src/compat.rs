//! Released items that have been superseded. Each is re-exported at its old path.

#![allow(deprecated)]

use crate::database::{Database, Unavailable};
use crate::ledger::from_column;
use crate::settings::TrailSettings;
use crate::shop::full_stats;
use crate::vouchers::{CodeList, ReadOptions};
use crate::{Clock, PlayerId, Timestamp};
use arcade_protocol::shop::TrailStats;
use arcade_rules::Coins;
use std::collections::HashMap;
use std::path::Path;

#[deprecated(note = "use `CodeList`, which also says what was left out")]
#[derive(Debug, PartialEq, Eq)]
pub struct CodeFile {
    pub codes: Vec<String>,
    pub title_lines: Vec<usize>,
}

impl CodeFile {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        CodeList::open(path, &Self::options()).map(Self::of)
    }

    pub fn parse(bytes: &[u8]) -> anyhow::Result<Self> {
        CodeList::read(bytes, &Self::options()).map(Self::of)
    }

    fn options() -> ReadOptions {
        ReadOptions { fit_at: Some(Clock::system().now()), ..ReadOptions::default() }
    }

    fn of(CodeList { codes, title_lines, .. }: CodeList) -> Self {
        Self { codes, title_lines }
    }
}

/// All that a player has spent on each purpose.
#[deprecated(note = "use the `causes` of `GET /games/coin-shooter/stats`")]
pub async fn spent_by_purpose(
    database: &Database,
    player: &PlayerId,
) -> Result<HashMap<String, Coins>, Unavailable> {
    let query = sqlx::query_as::<_, (String, i64)>(
        "SELECT purpose, CAST(SUM(coins) AS BIGINT)
         FROM ledger JOIN accounts ON accounts.id = account_id
         WHERE player = $1 AND kind = 'spend' AND purpose IS NOT NULL GROUP BY purpose",
    );
    let sums = database.read(|pool| query.bind(player.as_str()).fetch_all(pool)).await?;
    Ok(sums.into_iter().map(|(purpose, coins)| (purpose, from_column(coins))).collect())
}

#[deprecated(note = "use `GET /games/trail/stats`, which also has limits and refunded codes")]
pub async fn stats_of(
    database: &Database,
    player: PlayerId,
    settings: &TrailSettings,
    now: Timestamp,
) -> Result<TrailStats, Unavailable> {
    Ok(full_stats(database, player, settings, now).await?.stats)
}
