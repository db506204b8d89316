use serde::{Deserialize, Serialize};

/// Something that missions count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Wins,
    Stars,
    Pops,
    Falls,
    /// Throws that bounce, and then pop something.
    BankShots,
    SpareThrows,
}

/// A count for each [`Goal`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Tally([u32; 6]);

impl Tally {
    pub fn of(&self, goal: Goal) -> u32 {
        self.0[goal as usize]
    }

    pub(super) fn add(&mut self, goal: Goal, count: u32) {
        self.0[goal as usize] = self.of(goal).saturating_add(count);
    }

    pub(super) fn add_all(&mut self, other: &Self) {
        for (sum, count) in self.0.iter_mut().zip(other.0) {
            *sum = sum.saturating_add(count);
        }
    }
}
