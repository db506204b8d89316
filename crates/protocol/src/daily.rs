//! Daily rounds, and the journal that follows a player from device to device.

use crate::config::DailyReward;
use arcade_rules::Points;
use arcade_rules::daily::Date;
use serde::{Deserialize, Serialize};

/// Paths below the API's address.
pub mod routes {
    pub const ROUNDS: &str = "games/daily/rounds";
    pub const JOURNAL: &str = "games/daily/journal";
}

/// The refusal of a round whose date is too far from the server's.
pub const DAY_NOT_OPEN: &str = "day_not_open";

/// A finished daily round. Only a player's first for each game and date counts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct DailyRound {
    #[cfg_attr(feature = "openapi", schema(value_type = crate::openapi::Game))]
    pub game: String,
    pub date: Date,
    /// As a challenge link writes them.
    pub moves: String,
    /// Whose round this is. Under anyone else's session it is not counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
}

/// The round that counts for its date, which may be an earlier one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct DailyReceipt {
    pub score: Points,
    pub reward: DailyReward,
    /// Some of the reward is over a daily ceiling, and is paid on a later day.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_deferred: bool,
}

/// A figure that achievements are earned by. It only ever rises.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Counter {
    #[cfg_attr(feature = "openapi", schema(pattern = "^[A-Za-z0-9._-]{1,64}$"))]
    pub name: String,
    #[cfg_attr(feature = "openapi", schema(maximum = 4_294_967_295_u32))]
    pub value: u32,
}

/// Raises the counter called `name` to `value`, unless it is there already.
pub fn raise(counters: &mut Vec<Counter>, name: &str, value: u32) {
    match counters.iter_mut().find(|counter| counter.name == name) {
        Some(counter) => counter.value = counter.value.max(value),
        None if value > 0 => counters.push(Counter { name: name.into(), value }),
        None => {}
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct JournalRequest {
    #[cfg_attr(feature = "openapi", schema(max_items = 100))]
    pub counters: Vec<Counter>,
    /// The `cursor` of the reply before, or 0.
    #[cfg_attr(feature = "openapi", schema(maximum = 4_294_967_295_u32))]
    pub cursor: u32,
    /// Whose journal this is. Under anyone else's session nothing is stored.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct JournalReply {
    /// The highest that any of the player's devices has sent.
    pub counters: Vec<Counter>,
    /// Those that have been counted since the request's `cursor`.
    pub results: Vec<DailyResult>,
    pub cursor: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct DailyResult {
    pub game: String,
    pub date: Date,
    pub score: Points,
}
