//! The reducer's part for the operator's offers, and for what the server says.

use super::model::{Dialog, Model};
use arcade_protocol::json;
use arcade_protocol::outbox::Verdict;
use arcade_protocol::shop::{Account, Offer, Receipt, TrailStats};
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
    pub refusal: Option<String>,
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
    /// The reply to a request for stats, with the purse's mark when it was sent and the device's
    /// minute when it came. For a guest it is the list of offers.
    Stats(String, u32, u32),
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
        let shop = &mut self.shop;
        match action {
            ShopAction::Pick(offer) => {
                (shop.picked, self.dialog) = (Some(offer), Some(Dialog::Order));
            }
            ShopAction::Copied(place) => shop.copied = Some(place),
            ShopAction::CarryGuest => {
                let (guest, account) = (shop.guest.take()?, shop.account.as_ref()?);
                let save = Rc::make_mut(&mut self.save);
                save.purse.carry(&mut save.progress, &guest, self.today, account);
                (shop.has_carried, self.dialog) = (true, None);
            }
            ShopAction::Answered(answer) => self.settle(&answer.0, &answer.1)?,
            ShopAction::Stats(body, mark, minute) => self.learn(&body, mark, minute)?,
        }
        Some(())
    }

    fn settle(&mut self, key: &str, verdict: &Verdict<Receipt>) -> Option<()> {
        self.shop.needs_sign_in = matches!(verdict, Verdict::Unauthorised | Verdict::WrongPlayer);
        let save = verdict.is_final().then(|| Rc::make_mut(&mut self.save))?;
        let deed = save.purse.settle(key, verdict, &mut save.progress)?;
        self.shop.copied = None;
        if let (true, Verdict::Refused(problem)) = (deed.is_order(), verdict) {
            self.shop.refusal = Some(problem.code.clone());
            if self.round.is_none() {
                self.dialog = Some(Dialog::Wallet);
            }
        }
        Some(())
    }

    fn learn(&mut self, body: &str, mark: u32, minute: u32) -> Option<()> {
        let Some(account) = &self.shop.account else {
            let offers = json::parse(body).ok()?;
            Rc::make_mut(&mut self.save).purse.offers = offers;
            return Some(());
        };
        let stats =
            json::parse(body).ok().filter(|stats: &TrailStats| stats.player == account.player)?;
        let save = Rc::make_mut(&mut self.save);
        let own = save.purse.adopt(stats, mark, minute, &mut save.progress)?;
        if self.shop.has_resent_wins {
            save.progress.keep_better_wins(&own);
        } else {
            save.purse.carry(&mut save.progress, &own, self.today, account);
            self.shop.has_resent_wins = !save.purse.pending().is_empty();
        }
        Some(())
    }
}
