//! One player's daily rounds, streak and achievements' counters, for all the games.

mod places;
mod record;
mod store;
mod streak;
mod sync;
#[cfg(test)]
mod tests;

pub use places::Place;
pub use record::{Answer, DAILIES, Journal, STREAK};
pub use store::{JournalStore, use_journal, use_journal_store};
