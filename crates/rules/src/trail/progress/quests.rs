//! What a finished round of a quest or an event changes.

use super::{Day, Denial, Diamonds, Progress, Reward, Settlement};
use crate::trail::quest::{QuestId, QuestRound};
use crate::trail::{LevelId, Outcome};
use serde::{Deserialize, Serialize};

/// It is stored as three numbers, since every sync and every write carries all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[u32; 3]", into = "[u32; 3]")]
pub(super) struct QuestWin {
    id: LevelId,
    stars: u8,
    paid: bool,
}

impl From<[u32; 3]> for QuestWin {
    fn from([id, stars, paid]: [u32; 3]) -> Self {
        Self { id: LevelId(id), stars: stars.min(3) as u8, paid: paid > 0 }
    }
}

impl From<QuestWin> for [u32; 3] {
    fn from(QuestWin { id, stars, paid }: QuestWin) -> Self {
        [id.0, stars.into(), paid.into()]
    }
}

impl Progress {
    pub fn is_quest_open(&self, id: QuestId) -> bool {
        self.levels_won() >= id.opened_by().0
    }

    /// Of a quest or an event. 0 if it is not won.
    pub fn quest_stars(&self, id: LevelId) -> u8 {
        self.quests.iter().find(|win| win.id == id).map_or(0, |win| win.stars)
    }

    pub fn is_quest_paid(&self, id: LevelId) -> bool {
        self.quests.iter().any(|win| win.id == id && win.paid)
    }

    /// As [`Self::settle`]. The first win of its id pays `diamonds`, whatever the revision.
    pub fn settle_quest(
        &mut self,
        round: &QuestRound,
        diamonds: Diamonds,
        today: Day,
    ) -> Result<Settlement, Denial> {
        let (id, round) = (round.quest().id, round.plain());
        let outcome = round.outcome().ok_or(Denial::RoundUnfinished)?;
        if QuestId::of_level(id).is_some_and(|quest| !self.is_quest_open(quest)) {
            return Err(Denial::LevelLocked);
        }
        let mut settlement = self.count_round(round, today);
        if let Outcome::Won { stars } = outcome {
            let best = self.quest_win(id);
            (settlement.is_first_win, settlement.is_best_win) =
                (best.stars == 0, stars > best.stars);
            best.stars = best.stars.max(stars);
            if !best.paid && !settlement.lacked_power_up {
                best.paid = true;
                settlement.reward = Some(self.grant(Reward { diamonds, power_up: None }));
            }
        }
        Ok(settlement)
    }

    /// What only `other` has won keeps its stars here, and pays when it is won again.
    pub(super) fn keep_better_quests(&mut self, other: &Self) {
        for theirs in &other.quests {
            let ours = self.quest_win(theirs.id);
            ours.stars = ours.stars.max(theirs.stars);
        }
    }

    fn quest_win(&mut self, id: LevelId) -> &mut QuestWin {
        let index = self.quests.iter().position(|win| win.id == id).unwrap_or_else(|| {
            self.quests.push(QuestWin { id, stars: 0, paid: false });
            self.quests.len() - 1
        });
        &mut self.quests[index]
    }
}
