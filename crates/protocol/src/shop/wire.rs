//! The shop's requests and replies. Readers ignore fields that they do not know.

use arcade_rules::trail::{Day, Diamonds, LevelId, MissionId, PowerUp, Progress, Round};
use serde::{Deserialize, Serialize};

/// Something that a player did, which changes what they own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    /// Finished a round, won or lost.
    Round(PlayedRound),
    Buy(PowerUp),
    ClaimDaily,
    ClaimMission(MissionId),
    Redeem(Order),
}

/// A round without its board or its score: the server has the one, and works out the other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct PlayedRound {
    pub level: LevelId,
    #[cfg_attr(feature = "openapi", schema(maximum = 4_294_967_295_u32))]
    pub revision: u32,
    pub commands: String,
}

impl From<&Round> for PlayedRound {
    fn from(round: &Round) -> Self {
        let level = round.level();
        Self { level: level.id, revision: level.revision, commands: round.commands_text() }
    }
}

/// Asks for one of an offer's codes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Order {
    pub offer: String,
    /// The price that the player was shown. At any other, nothing is bought.
    pub price: Diamonds,
}

/// Does a deed, once for each `Idempotency-Key`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct DeedRequest {
    pub deed: Deed,
    /// When it was done: days since 1970 began, in the operator's time zone. By default, today.
    pub day: Option<Day>,
    /// Whose deed this is. Under anyone else's session it is not done.
    pub player: Option<String>,
}

/// The part of the answer to a deed that the browser acts on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Receipt {
    /// The balance just after the deed.
    pub diamonds: Diamonds,
    pub voucher: Option<Voucher>,
}

/// Something that the operator sells. Text that the operator left out is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(default)]
pub struct Offer {
    pub id: String,
    /// `voucher`, `discount` or `free_delivery`.
    pub kind: String,
    pub title: String,
    pub terms: String,
    pub price: Diamonds,
    /// The last day to buy it, as `2027-03-31`.
    pub ends: String,
    /// The last day to use its code.
    pub expires: String,
    pub store_url: String,
    /// `open`, or else the code that an order would be refused with.
    #[cfg_attr(feature = "openapi", schema(value_type = crate::openapi::OfferStatus))]
    pub status: String,
    /// Empty until it is bought.
    pub code: String,
}

/// An offer as it stood when it was bought, with its code. One type for both is a smaller download.
pub type Voucher = Offer;

/// The part of a player's stats that the browser acts on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(default)]
pub struct TrailStats {
    #[cfg_attr(feature = "openapi", schema(value_type = crate::openapi::Player))]
    pub player: String,
    /// The game's own stored form.
    #[cfg_attr(feature = "openapi", schema(value_type = Object))]
    pub progress: Progress,
    /// Earned above the daily ceiling, and paid on later days.
    pub diamonds_waiting: Diamonds,
    /// Newest first.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Offer>))]
    pub wallet: Vec<Voucher>,
    pub offers: Vec<Offer>,
    /// Minutes since 1970 began on the operator's wall clock.
    #[cfg_attr(feature = "openapi", schema(maximum = 4_294_967_295_u32))]
    pub local_minute: u32,
}

/// What the server holds a player to, as of today.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TrailLimits {
    pub today: Day,
    /// The earliest day whose gift and missions can still be claimed.
    pub first_open_day: Day,
    /// The most that one day pays. What is earned beyond it waits.
    pub diamonds_per_day: Diamonds,
    pub diamonds_left_today: Diamonds,
}
