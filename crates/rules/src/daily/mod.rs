//! Each game's one round for each date. No operator's tuning reaches these rounds.
//!
//! Bots have chosen [`DAYS`] of them, which then come round again. What a released date deals must
//! never change: the server and old pages replay the same moves on it.

mod date;

pub use date::Date;

use crate::share::Shared;

/// Whole weeks, so that each round keeps its weekday.
pub const DAYS: u32 = 56 * 7;
/// The number of a Monday, 2026-12-28, on which the first round falls.
const FIRST_DAY: u32 = 20_815;

/// A game that has daily rounds.
pub trait Daily: Shared {
    /// The file in `assets/` that holds the round with this index, unless the rules do.
    fn daily_file(_index: u32) -> Option<String> {
        None
    }

    /// `file` is the text of [`Self::daily_file`]. `None` if the round is not in it.
    fn daily(index: u32, file: &str) -> Option<Self>;

    /// Whether it was played without anything that can be bought, as a daily round must be.
    fn is_unaided(&self) -> bool {
        true
    }
}

/// Which of the rounds falls on `date`. The index modulo seven is the weekday, from Monday.
pub fn index_of(date: Date) -> u32 {
    (date.number() + DAYS - FIRST_DAY % DAYS) % DAYS
}

/// How hard each weekday's rounds are, from 1 to 3: Monday is the easiest, and Saturday the hardest.
pub fn difficulty(date: Date) -> u32 {
    [1, 1, 2, 2, 3, 3, 2][date.weekday() as usize]
}

/// The seed of the `attempt`th deal that the bots tried for the round with this index.
pub fn seed(index: u32, attempt: u32) -> u32 {
    1_000_000 + index * 1000 + attempt
}

/// The seed that the bots chose. `attempts` has a number for each round, with spaces or lines between.
pub(crate) fn chosen_seed(attempts: &str, index: u32) -> Option<u32> {
    Some(seed(index, attempts.split_ascii_whitespace().nth(index as usize)?.parse().ok()?))
}
