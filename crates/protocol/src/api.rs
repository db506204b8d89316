//! The requests and replies that the browser sends and reads.
//!
//! Readers ignore fields that they do not know, so that either side can be the newer.

use arcade_rules::{Coins, Points, Rate};
use serde::{Deserialize, Serialize};

/// Paths below the API's address.
pub mod routes {
    pub const COLLECT: &str = "games/coin-shooter/collect";
    pub const STATS: &str = "games/coin-shooter/stats";
    pub const LEVEL_UP: &str = "games/coin-shooter/level-up";
}

/// Turns points into coins, once for each `Idempotency-Key`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct CollectRequest {
    pub points: Points,
    pub rate: Rate,
    pub coins: Coins,
    /// Whose points these are. Under anyone else's session the collect is not made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    /// The A/B variant that the points were scored in.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(pattern = "^[A-Za-z0-9._-]{1,64}$"))]
    pub variant: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct CollectReply {
    pub coins: Coins,
    pub balance: Coins,
}

/// A signed-in player's standing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Stats {
    #[cfg_attr(feature = "openapi", schema(value_type = crate::openapi::Player))]
    pub player: String,
    pub balance: Coins,
    /// The highest level unlocked.
    #[cfg_attr(feature = "openapi", schema(minimum = 1, maximum = 1_000_000))]
    pub level: u32,
    /// The rate on offer, which holds over the browser's copy of the settings.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(required, nullable = false))]
    pub rate: Option<Rate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(required, nullable = false))]
    pub max_coins_per_collect: Option<Coins>,
    /// From a site's own back end: the value for its CSRF header.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(ignore))]
    pub csrf_token: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Level))]
pub struct LevelUp {
    #[cfg_attr(feature = "openapi", schema(minimum = 1, maximum = 1_000_000))]
    pub level: u32,
}

/// The parts of an `application/problem+json` body that the browser acts on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct Problem {
    /// One of [`codes`], or another that is shown but not acted on.
    pub code: String,
    pub title: String,
    pub detail: String,
    /// With [`codes::KEY_REUSED`]: the points that the key has already been paid for.
    pub paid_points: Points,
}

/// The values of [`Problem::code`] that the browser tells apart.
pub mod codes {
    /// 403: the collect names another player than the session's.
    pub const WRONG_PLAYER: &str = "wrong_player";
    /// 422: the key was first sent with another body.
    pub const KEY_REUSED: &str = "key_reused";
    /// 422: the rate was never offered, or has been withdrawn.
    pub const RATE_NOT_OFFERED: &str = "rate_not_offered";
    /// 422: more coins than one collect may hold.
    pub const COLLECT_TOO_LARGE: &str = "collect_too_large";
    /// 429: the player has collected all that one day allows.
    pub const DAILY_CEILING: &str = "daily_ceiling";
}
