//! Carries a transaction out on the save, and queues it for the server.

use super::transaction::{Outcome, Settled, Transaction, finish};
use super::{Action, Dialog, Model, News};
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
    /// What the player asks for in a dialog.
    pub fn transact(transaction: Transaction) -> Self {
        Self::Transact(Rc::new(move |model| _ = model.carry_out(&transaction)))
    }

    /// The same, from outside the game's screens. `then` hears what it came to, once that is stored.
    pub fn transact_then(transaction: Transaction, then: Callback<Settled>) -> Self {
        Self::Transact(Rc::new(move |model| {
            model.read_clock();
            if let Some((settled, then)) = model.transact(&transaction).zip(Some(then.clone())) {
                model.shell.perform(Effect::Call(Box::new(move || then.emit(settled))));
            }
        }))
    }

    /// For a player who was shown that they have `stock`. A second press finds that they have more.
    pub fn buy_one_more(power_up: PowerUp, stock: u32) -> Self {
        Self::Transact(Rc::new(move |model| {
            if model.stock(power_up) <= stock {
                model.carry_out(&Transaction::Buy(power_up));
            }
        }))
    }

    /// For a round whose throws have run out. A second press finds that they have not.
    pub fn buy_extra_throws() -> Self {
        Self::Transact(Rc::new(|model| {
            let is_out = model.open_round().is_some_and(|round| round.offers_extra_throws());
            if is_out && model.transact(&Transaction::Buy(PowerUp::ExtraThrows)).is_some() {
                model.play(Command::ExtraThrows);
            }
        }))
    }
}

impl Model {
    fn carry_out(&mut self, transaction: &Transaction) -> Option<()> {
        // A second press on one question must not buy a second code.
        if matches!(transaction, Transaction::Redeem(_))
            && !matches!(self.dialog, Some(Dialog::Order(_)))
        {
            return None;
        }
        let settlement = self.transact(transaction)?.settlement;
        match transaction {
            Transaction::Buy(_) => self.close_dialog(),
            Transaction::Redeem(_) => self.dialog = Some(Dialog::Wallet),
            _ => {}
        }
        self.news = News::Gain(settlement.reward?);
        self.shell.perform(Effect::Sound(sounds::GAIN));
        Some(())
    }

    /// As [`Transaction::Finish`], without the code of the other transactions.
    pub(super) fn settle_round(&mut self, round: &Round) -> Option<Settled> {
        let today = self.today();
        let outcome = finish(round, self.shell.save.edit().0, today).ok()?;
        Some(self.book(today, outcome))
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
        Some(self.book(day, outcome))
    }

    /// Holds what was earned on `day` to today's limit, and lists its deed.
    fn book(&mut self, day: Day, (mut settlement, deed): Outcome) -> Settled {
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
