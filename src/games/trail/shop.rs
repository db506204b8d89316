//! The reducer's part for the operator's offers, and for what the server says.

use super::ledger::Account;
use super::model::{Dialog, Model};
use arcade_protocol::outbox::Verdict;
use arcade_protocol::shop::{Deed, Offer, Receipt, TrailStats};
use arcade_rules::trail::Progress;
use std::rc::Rc;

/// What the shop knows that is not saved.
#[derive(Clone, Default)]
pub struct Shop {
    pub account: Option<Rc<Account>>,
    /// What was won on this device as a guest, while it can be carried into the account.
    pub guest: Option<Rc<Progress>>,
    pub has_carried: bool,
    /// The offer that is being confirmed. A new list does not change its price under a finger.
    pub picked: Option<Rc<Offer>>,
    /// Why the latest order was refused, as the server's code, until the player has seen it.
    pub refusal: Option<Rc<str>>,
    /// The place in the wallet of the code that was just copied.
    pub copied: Option<u32>,
    pub needs_sign_in: bool,
    /// Wins that the server lacks are sent again once a visit, so a refused one cannot loop.
    has_resent_wins: bool,
}

#[derive(Clone)]
pub enum ShopAction {
    Pick(Rc<Offer>),
    CarryGuest,
    Copied(u32),
    Answered(Rc<(String, Verdict<Receipt>)>),
    /// With the purse's mark when they were asked for, and the device's minute when they came.
    Stats(Rc<TrailStats>, u32, u32),
    /// What a guest can see.
    Offers(Rc<Vec<Offer>>),
}

impl Model {
    /// Makes this `account`'s game. A newcomer is asked at once about a guest's wins.
    pub fn sign_in(&mut self, account: Account, guest: Progress) {
        self.shop.account = Some(Rc::new(account));
        if self.would_gain_from(&guest) {
            self.shop.guest = Some(Rc::new(guest));
            if self.progress().levels_won() == 0 && self.round.is_none() {
                self.dialog = Some(Dialog::Carry);
            }
        }
    }

    pub fn would_gain_from(&self, other: &Progress) -> bool {
        !self.progress().clone().keep_better_wins(other).is_empty()
    }

    pub(super) fn act_in_shop(&mut self, action: ShopAction) -> Option<()> {
        let (shop, mut save) = (&mut self.shop, (*self.save).clone());
        let (progress, purse) = (&mut save.progress, &mut save.purse);
        match action {
            ShopAction::Pick(offer) => {
                (shop.picked, self.dialog) = (Some(offer), Some(Dialog::Order))
            }
            ShopAction::Copied(place) => shop.copied = Some(place),
            ShopAction::Offers(offers) => purse.offers = Rc::unwrap_or_clone(offers),
            ShopAction::CarryGuest => {
                let guest = shop.guest.take()?;
                purse.carry(progress, &guest, self.today, &shop.account.as_ref()?.page_id);
                (shop.has_carried, self.dialog) = (true, None);
            }
            ShopAction::Answered(answer) => {
                let (key, verdict) = &*answer;
                shop.needs_sign_in =
                    matches!(verdict, Verdict::Unauthorised | Verdict::WrongPlayer);
                let deed = purse.settle(key, verdict, progress)?;
                shop.copied = None;
                if let (Deed::Redeem(_), Verdict::Refused(problem)) = (deed, verdict) {
                    shop.refusal = Some(problem.code.as_str().into());
                    if self.round.is_none() {
                        self.dialog = Some(Dialog::Wallet);
                    }
                }
            }
            ShopAction::Stats(stats, mark, minute) => {
                if let Some(own) = purse.adopt(Rc::unwrap_or_clone(stats), mark, minute, progress) {
                    if shop.has_resent_wins {
                        progress.keep_better_wins(&own);
                    } else {
                        purse.carry(progress, &own, self.today, &shop.account.as_ref()?.page_id);
                        shop.has_resent_wins = !purse.pending().is_empty();
                    }
                }
            }
        }
        // An idle write would wake every other tab.
        if save != *self.save {
            self.save = Rc::new(save);
        }
        Some(())
    }
}
