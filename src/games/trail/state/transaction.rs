//! All the ways in which a player changes their progress, and how the server is told of each.

use super::Model;
use crate::shell::effect::Effect;
use crate::shell::save::Save;
use arcade_protocol::shop::{Deed, LocalAccount, Offer};
use arcade_rules::trail::{
    Day, Denial, Diamonds, MissionId, PowerUp, Progress, Reward, Round, Settlement,
};
use std::rc::Rc;

/// Something that earns or spends.
#[derive(Clone, Debug, PartialEq)]
pub enum Transaction {
    /// A round that has ended, won or lost.
    Finish(Rc<Round>),
    Buy(PowerUp),
    ClaimMission(MissionId),
    ClaimDaily,
    /// The offer as the player was shown it.
    Redeem(Rc<Offer>),
}

/// What a transaction came to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settled {
    /// Its reward is what the balance has gained.
    pub settlement: Settlement,
    /// What is over the day's limit, and comes later.
    pub held: Diamonds,
}

impl Save<Model> {
    /// For a change that must be made to both or to neither.
    pub(super) fn edit(&mut self) -> (&mut Progress, &mut LocalAccount) {
        (&mut Rc::make_mut(&mut self.profile).progress, &mut Rc::make_mut(&mut self.outbox).account)
    }
}

impl Model {
    pub(super) fn transact(&mut self, transaction: &Transaction) -> Option<Settled> {
        self.transact_on(self.today(), transaction)
    }

    /// `None` if it is denied, and so changes nothing. For an account, the same write queues it for the server.
    pub(super) fn transact_on(&mut self, day: Day, transaction: &Transaction) -> Option<Settled> {
        let (account, today) = (self.setup.account.as_ref(), self.today());
        match transaction {
            // Its win is sent when there is room.
            Transaction::Finish(_) => {}
            Transaction::Redeem(_) if account.is_none() => return None,
            _ if account.is_some() && self.account().is_full() => {
                self.shell.perform(Effect::Notice("trail.notice.full"));
                return None;
            }
            _ => {}
        }
        let (progress, local) = self.shell.save.edit();
        let (mut settlement, deed) = transaction.apply(progress, day).ok()?;
        let earned = settlement.reward.map_or(Diamonds(0), |reward| reward.diamonds);
        let held = local.hold_to_limit(earned, today, progress);
        settlement.reward.iter_mut().for_each(|reward| reward.diamonds.0 -= held.0);
        match (deed, account) {
            (Some(deed), Some(account)) => local.queue(deed, day, account),
            (Some(deed), None) if self.setup.notes_deeds => local.note(deed, day),
            _ => {}
        }
        Some(Settled { settlement, held })
    }
}

impl Transaction {
    fn apply(
        &self,
        progress: &mut Progress,
        today: Day,
    ) -> Result<(Settlement, Option<Deed>), Denial> {
        let (reward, deed) = match *self {
            Self::Finish(ref round) => {
                let settlement = progress.settle(round, today)?;
                // A level that was opened and left changes nothing.
                let was_played = round.throws_left() < round.level().throws
                    || PowerUp::ALL.iter().any(|&one| round.used(one) > 0);
                return Ok((settlement, was_played.then(|| Deed::Round((&**round).into()))));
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
