//! Giving coins to causes: the requests and replies, and the gifts that wait on a device.

use crate::outbox::{MAX_PENDING, Verdict};
use arcade_rules::Coins;
use serde::{Deserialize, Serialize};

/// Paths below the API's address.
pub mod routes {
    pub const GIVE: &str = "games/coin-shooter/give";
    pub const CAUSES: &str = "games/coin-shooter/causes";
}

/// 422: the cause has closed, and the coins have been given back.
pub const CAUSE_CLOSED: &str = "cause_closed";

/// Gives coins to a cause, once for each `Idempotency-Key`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct GiveRequest {
    #[cfg_attr(feature = "openapi", schema(pattern = "^[A-Za-z0-9._-]{1,64}$"))]
    pub cause: String,
    #[cfg_attr(feature = "openapi", schema(value_type = u64, minimum = 1, maximum = 18_446_744_073_709_551_615_u64))]
    pub coins: Coins,
    /// Whose coins these are. Under anyone else's session the gift is not made.
    pub player: Option<String>,
}

/// A cause, and how far it has come.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(default)]
pub struct Cause {
    pub id: String,
    pub title: String,
    pub unit: String,
    /// The unit after the number 1. It may be empty.
    pub unit_one: String,
    pub coins_per_unit: Coins,
    pub goal: Coins,
    /// The path of one of the site's files, or the name of one of the game's own pictures.
    pub picture: String,
    pub is_open: bool,
    /// From all players.
    pub coins: Coins,
    /// From this player, in their stats. Elsewhere it is 0.
    pub yours: Coins,
}

impl Cause {
    /// The whole units that `coins` make, and how many more coins would make another.
    pub fn units(&self, Coins(coins): Coins) -> (u64, Coins) {
        let price = self.coins_per_unit.0.max(1);
        (coins / price, Coins(price - coins % price))
    }
}

/// Gifts that the server has not yet settled, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Gifts(Vec<PendingGift>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PendingGift {
    pub key: String,
    pub request: GiveRequest,
}

impl Gifts {
    pub fn pending(&self) -> &[PendingGift] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The coins that are on their way to `cause`, or to any.
    pub fn coins(&self, cause: Option<&str>) -> Coins {
        let gifts =
            self.0.iter().filter(|gift| cause.is_none_or(|cause| cause == gift.request.cause));
        Coins(gifts.fold(0, |sum, gift| sum.saturating_add(gift.request.coins.0)))
    }

    /// How many of the coins that a player `owns` are not promised yet. None are while the queue is full.
    pub fn free_of(&self, owns: Coins) -> Coins {
        Coins(if self.0.len() < MAX_PENDING {
            owns.0.saturating_sub(self.coins(None).0)
        } else {
            0
        })
    }

    /// Queues `gift` if the player `owns` enough for it too, and says whether it has.
    pub fn queue(&mut self, gift: PendingGift, owns: Coins) -> bool {
        let fits = (Coins(1)..=self.free_of(owns)).contains(&gift.request.coins);
        self.0.extend(fits.then_some(gift));
        fits
    }

    /// Removes and returns the gift if `verdict` is final, unless it had already been settled.
    pub fn settle(&mut self, key: &str, verdict: &Verdict) -> Option<PendingGift> {
        let index = self.0.iter().position(|gift| gift.key == key && verdict.is_final())?;
        Some(self.0.remove(index))
    }
}
