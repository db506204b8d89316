//! Bubble Trail's diamonds and vouchers, on the wire and on the device.
//!
//! The browser says what the player did, as a [`Deed`], and never what it earned. The server
//! does the same deed to its own copy of the player's progress, with the same rules.

mod local_account;
mod unchanged;
mod wire;

#[allow(deprecated)]
pub use crate::compat::Purse;
pub use local_account::{Account, LocalAccount, MAX_PENDING_DEEDS, PendingDeed};
pub use unchanged::{Unchanged, digests};
pub use wire::{
    Deed, DeedRequest, Offer, Order, PlayedRound, Receipt, TrailLimits, TrailStats, Voucher,
};

/// Paths below the API's address.
pub mod routes {
    pub const DEEDS: &str = "games/trail/deeds";
    pub const STATS: &str = "games/trail/stats";
    pub const OFFERS: &str = "games/trail/offers";
}

/// The [`Offer::status`] of an offer that can be redeemed.
pub const OPEN: &str = "open";
/// The status of a code that a device holds and the server no longer knows of, as after a restore.
pub const UNCONFIRMED: &str = "unconfirmed";
/// A day's gift and missions can be claimed until so many days after it.
pub const MAX_CLAIM_AGE_DAYS: u32 = 90;
/// The refusal of a round that the account has already been credited with.
pub const ROUND_REPEATED: &str = "round_repeated";
