//! The real outbox against the real server, over a network that does its worst.
//!
//! A seed decides a whole schedule. Afterwards the ledger must hold exactly the
//! collects and gifts that the phones saw confirmed, and no point may be missing.

mod audit;
mod host;
mod phone;
mod schedule;

use std::collections::BTreeMap;

/// How often each thing happened, by its name.
pub type Counts = BTreeMap<String, u64>;

/// Runs a schedule for each seed, and panics with the seed if the audit fails.
pub async fn run(database_url: &str, seeds: impl Iterator<Item = u32>) -> Counts {
    let mut counts = Counts::new();
    for seed in seeds {
        schedule::run(database_url, seed, &mut counts).await;
    }
    counts
}
