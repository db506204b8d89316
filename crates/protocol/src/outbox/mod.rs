//! Gets each collect to the server exactly once.
//!
//! The [`Outbox`] is stored in the same write as the round whose points it
//! took. Only then does the [`Courier`] send its first entry, again and again
//! under one key, until a reply's [`Verdict`] settles it.

mod courier;
mod queue;
mod verdict;

pub use courier::{Courier, REQUEST_TIMEOUT_MS, Step};
pub use queue::{MAX_PENDING, Outbox, PendingCollect, Terms};
pub use verdict::{Reply, Verdict};
