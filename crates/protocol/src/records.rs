//! Play records: what a game reports of its visits, where the settings have `play_records`.

use serde::{Deserialize, Serialize};

/// Below the API's address.
pub const ROUTE: &str = "games/records";
/// In one request.
pub const MAX_VISITS: usize = 20;
/// In one visit.
pub const MAX_ROUNDS: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Report {
    /// A random id, which stands for the player if there is no token.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(pattern = "^[A-Za-z0-9._-]{1,64}$"))]
    pub guest: Option<String>,
    /// Now, by the clock that timed the visits. So it does not matter if that clock is wrong.
    #[cfg_attr(feature = "openapi", schema(maximum = 4_294_967_295_u32))]
    pub minute: u32,
    #[cfg_attr(feature = "openapi", schema(max_items = 20))]
    pub visits: Vec<Visit>,
}

/// It may be sent again, and with more in it. Only what is new is counted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(default)]
pub struct Visit {
    pub id: String,
    pub game: String,
    /// When it began.
    #[cfg_attr(feature = "openapi", schema(maximum = 4_294_967_295_u32))]
    pub minute: u32,
    /// It is the rest of a visit that has been reported.
    pub continues: bool,
    pub variant: Option<String>,
    /// The latest that was begun.
    #[cfg_attr(feature = "openapi", schema(maximum = 4_294_967_295_u32))]
    pub level: Option<u32>,
    #[cfg_attr(feature = "openapi", schema(max_items = 50))]
    pub rounds: Vec<Played>,
    /// Collected.
    #[cfg_attr(feature = "openapi", schema(maximum = 4_294_967_295_u32))]
    pub coins: u32,
    pub has_redeemed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Played {
    /// 0 in a game with no levels.
    #[cfg_attr(feature = "openapi", schema(maximum = 4_294_967_295_u32))]
    pub level: u32,
    pub end: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Won,
    Lost,
    Quit,
}
