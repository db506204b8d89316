use super::{Boss, Objective};
use crate::fnv;
use crate::trail::{Diamonds, LEVEL_COUNT, LevelId};

const LEVELS_PER_LANDSCAPE: u32 = 20;
const QUESTS_PER_LANDSCAPE: u32 = 3;
/// The level of a landscape at which its side path leaves the trail.
const FORK: u32 = 14;
const QUESTS_PER_PACK: u32 = 12;
/// Beyond the trail and the daily boards.
const BEFORE_FIRST: u32 = 200_000;

impl LevelId {
    /// Of a level from the editor.
    pub const DRAFT: Self = Self(300_000);

    /// Of the level of the operator's event with this id. It is above every other kind.
    pub fn of_event(event: &str) -> Self {
        Self(fnv(event.bytes()) | 1 << 31)
    }
}

/// One of the shipped quests, numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct QuestId(u32);

impl QuestId {
    const COUNT: u32 = LEVEL_COUNT / LEVELS_PER_LANDSCAPE * QUESTS_PER_LANDSCAPE;

    pub fn new(number: u32) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=Self::COUNT).map(Self)
    }

    pub fn of_level(id: LevelId) -> Option<Self> {
        Self::new(id.0.checked_sub(BEFORE_FIRST)?)
    }

    pub fn number(self) -> u32 {
        self.0
    }

    /// Its id in rounds, in progress and on the wire.
    pub fn level(self) -> LevelId {
        LevelId(BEFORE_FIRST + self.0)
    }

    /// From 0 to 2, along its side path.
    pub fn place(self) -> u32 {
        (self.0 - 1) % QUESTS_PER_LANDSCAPE
    }

    /// Winning this level of the trail opens it.
    pub fn opened_by(self) -> LevelId {
        LevelId(self.landscape() * LEVELS_PER_LANDSCAPE + FORK + self.place())
    }

    /// Each side path ends with its landscape's boss. Before that, three goals take turns.
    pub fn objective(self) -> Objective {
        let goals = [Objective::Rescue, Objective::Ceiling, Objective::Lift];
        match self.place() {
            2 => Objective::Boss(Boss::ALL[self.landscape() as usize % Boss::ALL.len()]),
            place => goals[(self.landscape() * 2 + place) as usize % goals.len()],
        }
    }

    /// What it pays, once.
    pub fn diamonds(self) -> Diamonds {
        Diamonds(if self.objective().boss().is_some() { 15 } else { 8 })
    }

    /// The file in `assets/` that holds it.
    pub fn file(self) -> String {
        format!("trail/quests/{}.txt", self.0.div_ceil(QUESTS_PER_PACK))
    }

    fn landscape(self) -> u32 {
        (self.0 - 1) / QUESTS_PER_LANDSCAPE
    }
}
