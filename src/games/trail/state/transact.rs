//! Carries a transaction out on the save, and queues it for the server.

use super::transaction::{Outcome, Settled, Transaction, finish};
use super::{Action, Announcement, Dialog, Model};
use crate::games::trail::scene::sounds;
use crate::shell::effect::Effect;
use crate::shell::save::Save;
use arcade_protocol::shop::{LocalAccount, MAX_CLAIM_AGE_DAYS};
use arcade_rules::trail::{Command, Day, Diamonds, PowerUp, Progress, Round};
use std::rc::Rc;
use yew::Callback;

impl Save<Model> {
    /// For a change that must be made to both or to neither.
    pub(super) fn edit(&mut self) -> (&mut Progress, &mut LocalAccount) {
        (&mut Rc::make_mut(&mut self.profile).progress, &mut Rc::make_mut(&mut self.outbox).account)
    }
}

impl Action {
    /// A claim that the player makes in a dialog.
    pub fn transact(transaction: Transaction) -> Self {
        Self::Transact(Rc::new(move |model| _ = model.carry_out(&transaction)))
    }

    /// The same, from outside the game's screens. `then` hears what it came to, once that is stored.
    pub fn transact_then(transaction: Transaction, then: Callback<Settled>) -> Self {
        Self::Transact(Rc::new(move |model| {
            model.read_clock();
            if let Some(settled) = model.transact(&transaction) {
                let then = then.clone();
                model.shell.perform(Effect::Call(Box::new(move || then.emit(settled))));
            }
        }))
    }

    /// For a player who was shown that they have `shown` diamonds.
    pub fn buy(transaction: Transaction, shown: Diamonds) -> Self {
        Self::spend_once(shown, move |model| model.carry_out(&transaction))
    }

    /// Also uses them, in a round whose throws have run out.
    pub fn buy_extra_throws(shown: Diamonds) -> Self {
        Self::spend_once(shown, |model| {
            model.transact(&Transaction::Buy(PowerUp::ExtraThrows))?;
            model.play(Command::ExtraThrows)
        })
    }

    /// Nothing is free, so a second press finds fewer diamonds than were `shown`, and does nothing.
    fn spend_once(shown: Diamonds, spend: impl Fn(&mut Model) -> Option<()> + 'static) -> Self {
        Self::Transact(Rc::new(move |model| {
            if model.progress().diamonds() >= shown {
                spend(model);
            }
        }))
    }
}

impl Model {
    fn carry_out(&mut self, transaction: &Transaction) -> Option<()> {
        let settlement = self.transact(transaction)?.settlement;
        match transaction {
            Transaction::Buy(_) => self.close_dialog(),
            Transaction::Redeem(_) => self.dialog = Some(Dialog::Wallet),
            _ => {}
        }
        self.announcement = Announcement::Gain(settlement.reward?);
        self.shell.perform(Effect::Sound(sounds::GAIN));
        Some(())
    }

    /// As [`Transaction::Finish`], without the code of the other transactions.
    pub(super) fn settle_round(&mut self, round: &Round) -> Option<Settled> {
        let today = self.today();
        let outcome = finish(round, self.shell.save.edit().0, today).ok()?;
        Some(self.record(today, outcome))
    }

    pub(super) fn transact(&mut self, transaction: &Transaction) -> Option<Settled> {
        self.transact_on(self.today(), transaction)
    }

    /// `None` if it is denied, and so changes nothing. For an account, the same write queues it for the server.
    pub(super) fn transact_on(&mut self, day: Day, transaction: &Transaction) -> Option<Settled> {
        let account = self.setup.account.as_ref();
        match transaction {
            // A level's win is sent when there is room, and a quest's pays when it is won again.
            Transaction::Finish(_) | Transaction::FinishQuest(..) => {}
            Transaction::Redeem(_) if account.is_none() => return None,
            _ if account.is_some() && self.account().is_full() => {
                self.shell.perform(Effect::Notice("trail.notice.full"));
                return None;
            }
            _ => {}
        }
        let outcome = transaction.apply(self.shell.save.edit().0, day).ok()?;
        Some(self.record(day, outcome))
    }

    /// Holds what was earned on `day` to today's limit, and lists its deed.
    fn record(&mut self, day: Day, (mut settlement, deed): Outcome) -> Settled {
        let (account, today) = (self.setup.account.as_ref(), self.today());
        let (progress, local) = self.shell.save.edit();
        progress.forget_days_before(Day(today.0.saturating_sub(MAX_CLAIM_AGE_DAYS)));
        let earned = settlement.reward.map_or(Diamonds(0), |reward| reward.diamonds);
        let held = local.hold_to_limit(earned, today, progress);
        settlement.reward.iter_mut().for_each(|reward| reward.diamonds.0 -= held.0);
        match (deed, account) {
            (Some(deed), Some(account)) => local.queue(deed, day, account),
            (Some(deed), None) if self.setup.notes_deeds => local.note(deed, day),
            _ => {}
        }
        Settled { settlement, held }
    }
}
