use super::{LevelId, PowerUp, Round, read_pack};
use crate::daily::Daily;

/// Four weeks' boards.
const BOARDS_PER_PACK: u32 = 28;

impl LevelId {
    /// The id of the daily board with this index. It is far beyond the trail.
    pub fn of_daily(index: u32) -> Self {
        Self(100_001 + index)
    }
}

impl Daily for Round {
    fn daily_file(index: u32) -> Option<String> {
        Some(format!("trail/daily/{}.txt", index / BOARDS_PER_PACK + 1))
    }

    fn daily(index: u32, file: &str) -> Option<Self> {
        let mut levels = read_pack(file).ok()?.into_iter();
        levels.find(|level| level.id == LevelId::of_daily(index)).map(Self::new)
    }

    fn is_unaided(&self) -> bool {
        PowerUp::ALL.into_iter().all(|power_up| self.used(power_up) == 0)
    }
}
