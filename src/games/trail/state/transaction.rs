//! All the ways in which a player changes their progress, and how the server is told of each.

use arcade_protocol::shop::{Deed, LocalAccount, Offer};
use arcade_rules::share::Shared;
use arcade_rules::trail::quest::QuestRound;
use arcade_rules::trail::{
    Day, Denial, Diamonds, MissionId, PowerUp, Progress, Reward, Round, Settlement,
};
use std::rc::Rc;

/// Something that earns or spends.
#[derive(Clone, Debug, PartialEq)]
pub enum Transaction {
    /// A round that has ended, won or lost.
    Finish(Rc<Round>),
    /// With what its first win pays.
    FinishQuest(Rc<QuestRound>, Diamonds),
    Buy(PowerUp),
    ClaimMission(MissionId),
    ClaimDaily,
    /// The offer as the player was shown it.
    Redeem(Rc<Offer>),
}

/// What a transaction came to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settled {
    /// Its reward is what the balance has gained.
    pub settlement: Settlement,
    /// What is over the day's limit, and comes later.
    pub held: Diamonds,
}

/// What the progress has gained, and what the server is to be told.
pub(super) type Outcome = (Settlement, Option<Deed>);

pub(super) fn finish(
    round: &Round,
    progress: &mut Progress,
    today: Day,
) -> Result<Outcome, Denial> {
    let has_thrown = round.throws_left() < round.level().throws;
    Ok((progress.settle(round, today)?, deed_of(round, has_thrown)))
}

/// A level that was opened and left changes nothing.
fn deed_of(round: &Round, has_thrown: bool) -> Option<Deed> {
    let was_played = has_thrown || PowerUp::ALL.iter().any(|&one| round.used(one) > 0);
    was_played.then(|| Deed::Round(round.into()))
}

impl Transaction {
    pub(super) fn apply(&self, progress: &mut Progress, today: Day) -> Result<Outcome, Denial> {
        let (reward, deed) = match *self {
            Self::Finish(ref round) => return finish(round, progress, today),
            Self::FinishQuest(ref round, diamonds) => {
                // A clover can leave more throws than the quest began with.
                let deed = deed_of(round.plain(), round.turn() > 0);
                return Ok((progress.settle_quest(round, diamonds, today)?, deed));
            }
            Self::Buy(power_up) => {
                progress.buy(power_up)?;
                (
                    Some(Reward { power_up: Some(power_up), ..Reward::default() }),
                    Deed::Buy(power_up),
                )
            }
            Self::ClaimMission(id) => {
                (Some(progress.claim_mission(id, today)?), Deed::ClaimMission(id))
            }
            Self::ClaimDaily => (Some(progress.claim_daily(today)?), Deed::ClaimDaily),
            Self::Redeem(ref offer) => (None, LocalAccount::order(offer, progress)?),
        };
        Ok((Settlement { reward, ..Settlement::default() }, Some(deed)))
    }
}
