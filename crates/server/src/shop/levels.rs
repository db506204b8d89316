//! The server's own copy of the levels. Nothing about a board is taken from a browser.

use super::answer::refusal;
use super::events::Offered;
use crate::Timestamp;
use crate::ledger::Refusal;
use anyhow::{Context, ensure};
use arcade_protocol::shop::PlayedRound;
use arcade_rules::trail::quest::{QuestId, QuestRound, read_quests};
use arcade_rules::trail::{self, Day, Diamonds, Level, LevelId, MAX_COMMANDS, Round, read_pack};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

const PACKS: &[&str] = include!(concat!(env!("OUT_DIR"), "/packs.rs"));
const QUEST_PACKS: &[&str] = include!(concat!(env!("OUT_DIR"), "/quest_packs.rs"));

/// By id and revision.
#[derive(Clone)]
pub struct Levels {
    trail: Arc<BTreeMap<(LevelId, u32), Level>>,
    /// And the operator's events.
    quests: BTreeMap<(LevelId, u32), Offered>,
}

pub(super) enum Replay {
    Level(Round),
    Quest { round: QuestRound, diamonds: Diamonds, days: RangeInclusive<Day> },
}

impl Levels {
    pub fn built_in() -> anyhow::Result<Self> {
        let levels = Self::read(PACKS).context("the built-in levels cannot be read")?;
        Ok(levels.with(built_in_quests().context("the built-in quests cannot be read")?))
    }

    fn read(packs: &[&str]) -> anyhow::Result<Self> {
        let mut trail = BTreeMap::new();
        for pack in packs {
            for level in read_pack(pack)? {
                let (id, revision) = (level.id, level.revision);
                let is_new = trail.insert((id, revision), level).is_none();
                ensure!(is_new, "level {} has two revisions numbered {revision}", id.0);
            }
        }
        Ok(Self { trail: trail.into(), quests: BTreeMap::new() })
    }

    pub(crate) fn with(mut self, quests: Vec<Offered>) -> Self {
        self.quests.extend(quests.into_iter().map(|one| ((one.quest.id, one.quest.revision), one)));
        self
    }

    /// Each of the trail's levels in its latest revision, in order.
    pub(crate) fn latest(&self) -> Vec<&Level> {
        let by_id: BTreeMap<_, _> = self.trail.values().map(|level| (level.id, level)).collect();
        by_id.into_values().collect()
    }

    /// Of a level of the trail.
    pub fn replay(&self, played: &PlayedRound) -> Result<Round, Refusal> {
        let &PlayedRound { level: id, revision, ref commands } = played;
        let level = self.trail.get(&(id, revision)).ok_or_else(|| {
            refusal("unknown_level", format!("There is no level {} of revision {revision}.", id.0))
        })?;
        Round::replay(level.clone(), commands).map_err(illegal)
    }

    pub(super) fn replay_any(
        &self,
        played: &PlayedRound,
        now: Timestamp,
    ) -> Result<Replay, Refusal> {
        let offered = self.quests.get(&(played.level, played.revision));
        let Some(Offered { quest, diamonds, days, .. }) =
            offered.filter(|one| one.is_honoured(now)).cloned()
        else {
            return self.replay(played).map(Replay::Level);
        };
        let round = QuestRound::replay(quest, &played.commands).map_err(illegal)?;
        Ok(Replay::Quest { round, diamonds, days })
    }
}

fn built_in_quests() -> anyhow::Result<Vec<Offered>> {
    let mut quests = Vec::new();
    for pack in QUEST_PACKS {
        for quest in read_quests(pack)?.into_iter().map(|entry| entry.quest) {
            let diamonds =
                QuestId::of_level(quest.id).context("a quest has a wrong id")?.diamonds();
            quests.push(Offered {
                quest,
                diamonds,
                days: Day(0)..=Day(u32::MAX),
                retired_at: None,
            });
        }
    }
    Ok(quests)
}

fn illegal(fault: trail::Refusal) -> Refusal {
    match fault {
        trail::Refusal::TooManyCommands => {
            refusal("round_too_long", format!("A round has at most {MAX_COMMANDS} commands."))
        }
        _ => refusal("round_illegal", format!("The round does not replay: {fault}.")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pack(revision: u32, throws: u32) -> String {
        let level = format!("level 1 revision {revision}\nthrows {throws}\nstars 1 2\nrun R\nR R");
        format!("{}\n\n{level}", trail::PACK_HEADING)
    }

    #[test]
    fn a_round_is_replayed_on_the_revision_that_it_names() {
        let levels = Levels::read(&[&pack(2, 9), &pack(1, 5)]).unwrap();
        let throws = |revision| {
            let played = PlayedRound { level: LevelId(1), revision, commands: "1:".into() };
            levels.replay(&played).map(|round| round.throws_left()).ok()
        };
        assert_eq!([1, 2, 3].map(throws), [Some(5), Some(9), None]);
    }

    #[test]
    fn two_levels_cannot_share_a_revision() {
        assert!(Levels::read(&[&pack(1, 9), &pack(1, 5)]).is_err());
    }
}
