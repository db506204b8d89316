use crate::trail::{LevelId, PowerUp};
use serde::{Deserialize, Serialize};

/// What levels, missions and the daily streak pay, and what the shop takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(maximum = 4_294_967_295_u32))]
#[serde(transparent)]
pub struct Diamonds(pub u32);

/// One payment to a player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reward {
    pub diamonds: Diamonds,
    pub power_up: Option<PowerUp>,
}

impl Reward {
    pub(super) const fn new(diamonds: u32, power_up: Option<PowerUp>) -> Self {
        Self { diamonds: Diamonds(diamonds), power_up }
    }

    /// What a level pays, once. Every tenth adds a power-up, of each kind in turn.
    pub fn for_level(id: LevelId) -> Self {
        let power_up = PowerUp::ALL[(id.0 / 10) as usize % PowerUp::ALL.len()];
        Self::new(if id.is_hard() { 10 } else { 5 }, id.0.is_multiple_of(10).then_some(power_up))
    }
}
