//! Carries a transaction out on the save, and queues it for the server.

use super::Model;
use super::transaction::{Settled, Transaction};
use crate::shell::effect::Effect;
use crate::shell::save::Save;
use arcade_protocol::shop::{LocalAccount, MAX_CLAIM_AGE_DAYS};
use arcade_rules::trail::{Day, Diamonds, Progress};
use std::rc::Rc;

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
        progress.forget_days_before(Day(today.0.saturating_sub(MAX_CLAIM_AGE_DAYS)));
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
