//! All that is kept for one player, written as one value so that a round is
//! always either in play or settled, and never both.

use crate::platform::slot::Saved;
use arcade_protocol::read_over_default;
use arcade_protocol::shop::Purse;
use arcade_rules::trail::{Progress, Record, Round};
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Save {
    /// Changed only by [`Save::book`], and by the server's word.
    pub progress: Progress,
    /// The round in play.
    pub round: Option<Record>,
    pub purse: Purse,
}

read_over_default!(Save, Ignore, needs 1: progress, round, purse);

impl Saved for Save {
    const VERSION: u32 = 1;
}

impl Save {
    /// A round that cannot be played on is dropped, and costs the player nothing else.
    pub fn resume(&self) -> Option<Round> {
        let round = Round::resume(self.round.as_ref()?).ok()?;
        (round.outcome().is_none() && self.progress.is_unlocked(round.level().id)).then_some(round)
    }
}
