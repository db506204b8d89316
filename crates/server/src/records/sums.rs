//! The table `day_sums`.

use crate::database::placeholders;
use sqlx::{AnyConnection, AssertSqlSafe};
use std::collections::BTreeMap;

/// Within both databases' limits on parameters.
const ROWS_AT_ONCE: usize = 500;

/// The names are stored.
pub mod metric {
    pub const PLAYERS: &str = "players";
    /// Under each week's Monday.
    pub const WEEKLY_PLAYERS: &str = "weekly_players";
    /// These three are under the player's first day.
    pub const NEW_PLAYERS: &str = "new_players";
    pub const BACK_ON_DAY_1: &str = "back_on_day_1";
    pub const BACK_ON_DAY_7: &str = "back_on_day_7";
    pub const VISITS: &str = "visits";
    pub const ROUNDS_FINISHED: &str = "rounds_finished";
    pub const ROUNDS_ABANDONED: &str = "rounds_abandoned";
    /// By its number, under the player's first day in Bubble Trail.
    pub const STEP: &str = "step";
    /// These three are by Bubble Trail's level.
    pub const LEVEL_ROUNDS: &str = "level_rounds";
    pub const LEVEL_WINS: &str = "level_wins";
    pub const LEVEL_STOPS: &str = "level_stops";
    /// These six are by variant, under the day on which the player was first shown it.
    pub const SHOWN: &str = "shown";
    pub const SHOWN_BACK: &str = "shown_back";
    pub const SHOWN_ROUNDS: [&str; 2] = ["shown_rounds", "shown_rounds_squared"];
    pub const SHOWN_COINS: [&str; 2] = ["shown_coins", "shown_coins_squared"];
}

/// By metric, label and day.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Sums(pub BTreeMap<(String, String, i64), i64>);

impl Sums {
    pub fn add(&mut self, metric: &str, label: impl ToString, day: i64, value: i64) {
        *self.0.entry((metric.into(), label.to_string(), day)).or_default() += value;
    }

    /// Adds them to those that are stored.
    pub async fn write(&self, connection: &mut AnyConnection) -> sqlx::Result<()> {
        let changed: Vec<_> = self.0.iter().filter(|(_, value)| **value != 0).collect();
        for rows in changed.chunks(ROWS_AT_ONCE) {
            let sql = format!(
                "INSERT INTO day_sums (metric, label, day, value) VALUES {}
                 ON CONFLICT (metric, label, day) DO UPDATE SET value = day_sums.value + excluded.value",
                placeholders(rows.len(), 4)
            );
            let query = sqlx::query(AssertSqlSafe(sql)).persistent(false);
            let query = rows.iter().fold(query, |query, ((metric, label, day), value)| {
                query.bind(metric.as_str()).bind(label.as_str()).bind(*day).bind(**value)
            });
            query.execute(&mut *connection).await?;
        }
        Ok(())
    }
}
