//! Bubble Trail's accounts: what each player has won, and what they have bought with it.
//!
//! As on the ledger, every write locks the player's account, then looks its key up, and only
//! then judges the request.

mod answer;
mod credit;
mod deed;
mod events;
mod journal;
mod levels;
mod offers;
mod privacy;
mod redeem;
mod standing;
mod stats;
mod stored_progress;

#[allow(deprecated)]
pub use crate::compat::stats_of;
pub use answer::Answer;
pub(crate) use credit::credit_diamonds;
pub use deed::{Attempt, DoDeed};
pub(crate) use events::{Offered, note_events, read_events};
pub use levels::Levels;
pub use offers::{list_offers, note_offers};
pub(crate) use privacy::{export_player, forget_player};
pub(crate) use standing::{Standing, pay_diamonds};
pub(crate) use stats::{FullStats, full_stats};
