//! The server's own copy of the levels. Nothing about a board is taken from a browser.

use super::answer::refusal;
use crate::ledger::Refusal;
use anyhow::{Context, ensure};
use arcade_protocol::shop::PlayedRound;
use arcade_rules::trail::{self, Level, LevelId, MAX_COMMANDS, Round, read_pack};
use std::collections::BTreeMap;

const PACKS: &[&str] = include!(concat!(env!("OUT_DIR"), "/packs.rs"));

/// By id and revision.
pub struct Levels(BTreeMap<(LevelId, u32), Level>);

impl Levels {
    pub fn built_in() -> anyhow::Result<Self> {
        Self::read(PACKS).context("the built-in levels cannot be read")
    }

    fn read(packs: &[&str]) -> anyhow::Result<Self> {
        let mut levels = BTreeMap::new();
        for pack in packs {
            for level in read_pack(pack)? {
                let (id, revision) = (level.id, level.revision);
                let is_new = levels.insert((id, revision), level).is_none();
                ensure!(is_new, "level {} has two revisions numbered {revision}", id.0);
            }
        }
        Ok(Self(levels))
    }

    pub fn replay(&self, played: &PlayedRound) -> Result<Round, Refusal> {
        let &PlayedRound { level: id, revision, ref commands } = played;
        let level = self.0.get(&(id, revision)).ok_or_else(|| {
            refusal("unknown_level", format!("There is no level {} of revision {revision}.", id.0))
        })?;
        Round::replay(level.clone(), commands).map_err(|fault| match fault {
            trail::Refusal::TooManyCommands => {
                refusal("round_too_long", format!("A round has at most {MAX_COMMANDS} commands."))
            }
            _ => refusal("round_illegal", format!("The round does not replay: {fault}.")),
        })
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
