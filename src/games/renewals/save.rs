//! All that is kept for one player.

use crate::platform::slot::Saved;
use arcade_rules::renewals::{Mode, Record, Refusal, Round};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Save {
    /// Classic and Advanced, then the same two on the slower clock.
    pub best: [u32; 4],
    /// Classic's and Advanced's.
    pub tutorials_seen: [bool; 2],
    /// It changes only between rounds, so it is also the clock of `round`.
    pub slow_clock: bool,
    /// In play, or at its result.
    pub round: Option<Kept>,
}

/// A round that is stored as its record. One that does not replay makes the save a damaged one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Record", into = "Record")]
pub struct Kept(pub Round);

impl TryFrom<Record> for Kept {
    type Error = Refusal;

    fn try_from(record: Record) -> Result<Self, Refusal> {
        if record.mode == Mode::Playground {
            return Err(Refusal::DamagedRecord);
        }
        Round::replay(record).map(Self)
    }
}

impl From<Kept> for Record {
    fn from(kept: Kept) -> Self {
        kept.0.record()
    }
}

impl Saved for Save {
    const VERSION: u32 = 1;
}

impl Save {
    /// The best score of `mode` on the chosen clock.
    pub fn best_of(&self, mode: Mode) -> u32 {
        self.best[self.table(mode)]
    }

    /// Says whether `score` is a new best.
    pub fn enter_score(&mut self, mode: Mode, score: u32) -> bool {
        let best = &mut self.best[self.table(mode)];
        score > std::mem::replace(best, score.max(*best))
    }

    pub fn has_seen_tutorial(&self, mode: Mode) -> bool {
        self.tutorials_seen[place(mode)]
    }

    pub fn see_tutorial(&mut self, mode: Mode) {
        self.tutorials_seen[place(mode)] = true;
    }

    fn table(&self, mode: Mode) -> usize {
        place(mode) + 2 * usize::from(self.slow_clock)
    }
}

fn place(mode: Mode) -> usize {
    usize::from(mode == Mode::Advanced)
}
