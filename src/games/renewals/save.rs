//! All that is kept for one player. A round is stored in play, and at its result.

use crate::shell::slot::Saved;
use arcade_rules::renewals::Mode;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    /// Classic and Advanced, then the same two on the slower clock.
    pub best: [u32; 4],
    /// Classic's and Advanced's.
    pub tutorials_seen: [bool; 2],
    /// The clock of the latest round, which keeps the one that it began on.
    pub slow_clock: bool,
}

impl Saved for Profile {
    const VERSION: u32 = 1;
}

impl Profile {
    pub fn best_of(&self, mode: Mode, is_slow: bool) -> u32 {
        self.best[table(mode, is_slow)]
    }

    /// Says whether the latest round's `score` is a new best.
    pub fn enter_score(&mut self, mode: Mode, score: u32) -> bool {
        let best = &mut self.best[table(mode, self.slow_clock)];
        score > std::mem::replace(best, score.max(*best))
    }

    pub fn has_seen_tutorial(&self, mode: Mode) -> bool {
        self.tutorials_seen[place(mode)]
    }

    pub fn see_tutorial(&mut self, mode: Mode) {
        self.tutorials_seen[place(mode)] = true;
    }
}

fn table(mode: Mode, is_slow: bool) -> usize {
    place(mode) + 2 * usize::from(is_slow)
}

fn place(mode: Mode) -> usize {
    usize::from(mode == Mode::Advanced)
}
