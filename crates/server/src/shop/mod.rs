//! Bubble Trail's accounts: what each player has won, and what they have bought with it.
//!
//! As on the ledger, every write locks the player's account, then looks its key up, and only
//! then judges the request.

mod answer;
mod deed;
mod journal;
mod levels;
mod offers;
mod privacy;
mod redeem;
mod standing;
mod stats;
mod stored_progress;

pub use answer::Answer;
pub use deed::{Attempt, DoDeed};
pub use levels::Levels;
pub use offers::{list_offers, note_offers};
pub(crate) use privacy::{export_player, forget_player};
pub(crate) use standing::Standing;
pub use stats::stats_of;
pub(crate) use stats::{FullStats, full_stats};

use serde::Serialize;
use serde::de::DeserializeOwned;

fn to_json(value: &impl Serialize) -> sqlx::Result<String> {
    serde_json::to_string(value).map_err(|error| sqlx::Error::Encode(error.into()))
}

/// A row that cannot be read is a fault of the database. It is never taken for an empty one.
fn from_json<T: DeserializeOwned>(column: &str) -> sqlx::Result<T> {
    serde_json::from_str(column).map_err(|error| sqlx::Error::Decode(error.into()))
}
