use super::Mode::{Advanced, Classic};
use super::{Mode, Round, Settings};
use crate::daily::{Daily, chosen_seed};

/// From Monday.
const MODES: [Mode; 7] = [Classic, Classic, Advanced, Classic, Classic, Advanced, Classic];

impl Round {
    /// A round of the kind that the daily round with this index is.
    pub fn deal_daily(index: u32, seed: u32) -> Self {
        Self::deal(MODES[index as usize % MODES.len()], Settings::default(), seed)
    }
}

impl Daily for Round {
    fn daily(index: u32, _: &str) -> Option<Self> {
        Some(Self::deal_daily(index, chosen_seed(include_str!("daily.txt"), index)?))
    }
}
