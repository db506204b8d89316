//! Talks to the server: sends a signed-in player's deeds in order, then learns where they stand.

use super::model::Action;
use super::save::Save;
use super::scene::sounds;
use super::shop::ShopAction;
use crate::platform::account::{self, Call};
use crate::platform::pacer::Pacer;
use crate::platform::{audio, js, signals};
use arcade_protocol::json;
use arcade_protocol::outbox::{Reply, Verdict};
use arcade_protocol::shop::{
    Deed, DeedRequest, Offers, PendingDeed, ROUND_REPEATED, Receipt, TrailStats, routes,
};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use yew::Callback;

pub struct Teller {
    /// A guest has only the list of offers to fetch.
    player: Option<String>,
    dispatch: Callback<Action>,
    /// The save as it is stored. `None` from a deed's settling until that is stored too.
    stored: RefCell<Option<Rc<Save>>>,
    pacer: Pacer,
    /// Stats list every level, so they are fetched only when they may say something new.
    wants_stats: Cell<bool>,
}

impl Teller {
    pub fn new(player: Option<String>, dispatch: Callback<Action>) -> Rc<Self> {
        let wants_stats = Cell::new(player.is_some());
        let (stored, pacer) = Default::default();
        Rc::new(Self { player, dispatch, stored, pacer, wants_stats })
    }

    pub fn follow(self: &Rc<Self>, stored: Rc<Save>) {
        self.stored.replace(Some(stored));
        self.advance();
    }

    /// The network is back, or the player has opened the shop.
    pub fn refresh(self: &Rc<Self>) {
        self.pacer.hurry();
        self.wants_stats.set(true);
        self.advance();
    }

    fn advance(self: &Rc<Self>) {
        let Some(save) = self.stored.borrow().clone() else { return };
        let Some(pending) = save.purse.pending().first() else {
            if self.wants_stats.take() {
                js::spawn(self.clone().fetch_stats(save.purse.mark()));
            }
            return;
        };
        let teller = Rc::downgrade(self);
        if self.pacer.may_send(Box::new(move || teller.upgrade().iter().for_each(Self::advance))) {
            js::spawn(self.clone().send(pending.clone()));
        }
    }

    async fn send(self: Rc<Self>, PendingDeed { key, day, deed }: PendingDeed) {
        let request = DeedRequest { deed, day: Some(day), player: self.player.clone() };
        let body = json::write(&request).ok();
        let reply = self.call(routes::DEEDS, body.as_deref(), Some(&key)).await;
        let verdict = Verdict::<Receipt>::read(reply.as_ref());
        self.pacer.answered(&verdict);
        if verdict.is_final() {
            let own = self.stored.take().map(|save| save.progress.diamonds());
            let is_in_step = matches!(verdict, Verdict::Confirmed(Receipt { diamonds, voucher: None }) if Some(diamonds) == own);
            self.wants_stats.set(self.wants_stats.get() || !is_in_step);
        }
        match (&verdict, &request.deed) {
            (Verdict::Confirmed(_), Deed::Redeem(_)) => audio::play(sounds::GAIN, 1.0),
            // The wallet explains a refused order.
            (Verdict::Refused(_), Deed::Redeem(_)) => {}
            (Verdict::Refused(problem), _) if problem.code == ROUND_REPEATED => {
                signals::notify_once("trail.notice.repeated");
            }
            (Verdict::Refused(problem), _) => {
                js::warn(&problem.detail);
                signals::notify_once("trail.notice.refused");
            }
            _ => {}
        }
        self.dispatch.emit(Action::Shop(ShopAction::Answered(Rc::new((key, verdict)))));
    }

    async fn fetch_stats(self: Rc<Self>, mark: u32) {
        let reply = match self.player {
            Some(_) => self.call(routes::STATS, None, None).await,
            None => account::read_as_guest(routes::OFFERS).await,
        };
        if let Some(news) = reply.and_then(|reply| self.read_stats(&reply, mark)) {
            // A deed done meanwhile makes these too old to adopt.
            if self.stored.borrow().as_ref().is_none_or(|save| save.purse.mark() != mark) {
                self.wants_stats.set(true);
            }
            self.dispatch.emit(Action::Shop(news));
        }
    }

    fn read_stats(&self, reply: &Reply, mark: u32) -> Option<ShopAction> {
        let Some(player) = &self.player else {
            let Offers { offers } = json::parse(&reply.body).ok()?;
            return Some(ShopAction::Offers(Rc::new(offers)));
        };
        let stats: TrailStats = json::parse(&reply.body).ok()?;
        (stats.player == *player).then(|| ShopAction::Stats(Rc::new(stats), mark, js::minute_now()))
    }

    async fn call(
        &self,
        route: &str,
        body: Option<&str>,
        idempotency_key: Option<&str>,
    ) -> Option<Reply> {
        account::send(Call { player: self.player.as_ref()?, route, body, idempotency_key }).await
    }
}
