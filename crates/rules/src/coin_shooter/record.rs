use super::{Board, Command, LevelSettings, deal};
use crate::Dice;
use serde::{Deserialize, Serialize};

/// Raise this when the same commands would give another round, and keep the
/// old rules for the records that name them.
pub const RULES_VERSION: u32 = 1;

/// Everything that decides a round: the mid-round save, and a test's fixture.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub rules: u32,
    /// Random, and apart from the seed: it makes each collect's key unique.
    pub id: String,
    /// Collects made under this id in earlier rounds. A purse that is carried over keeps its
    /// id, so that a stale copy of it makes the same key.
    pub earlier_collects: u32,
    pub level: u32,
    pub settings: LevelSettings,
    /// The opening board itself, since a later release may deal another from the same seed.
    pub board: Board,
    pub seed: u32,
    pub commands: Vec<Command>,
}

impl Record {
    /// A new round, on the board that `seed` deals for these settings.
    pub fn deal(id: String, level: u32, settings: LevelSettings, seed: u32) -> Self {
        let board = deal::opening_board(&settings, &mut Dice::new(seed, level));
        Self {
            rules: RULES_VERSION,
            id,
            earlier_collects: 0,
            level,
            settings,
            board,
            seed,
            commands: Vec::new(),
        }
    }
}
