//! Daily rounds: each is replayed, ranked and paid once. And the journal that follows a player.

mod contact;
mod count;
mod journal;
mod privacy;
mod rounds;

pub use count::CountRound;
pub use journal::{MAX_COUNTERS, SyncJournal};
pub use privacy::{export_player, forget_player};
pub use rounds::Rounds;
