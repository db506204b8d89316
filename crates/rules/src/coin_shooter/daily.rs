use super::{Round, Settings};
use crate::daily::{Daily, chosen_seed};

/// From Monday.
const LEVELS: [u32; 7] = [1, 2, 2, 3, 3, 4, 2];

impl Round {
    /// A round of the kind that the daily round with this index is.
    pub fn deal_daily(index: u32, seed: u32) -> Self {
        let level = LEVELS[index as usize % LEVELS.len()];
        Self::deal(String::new(), level, Settings::default().level(level), seed)
    }
}

impl Daily for Round {
    fn daily(index: u32, _: &str) -> Option<Self> {
        Some(Self::deal_daily(index, chosen_seed(include_str!("daily.txt"), index)?))
    }
}
