//! Talks to the server: sends a signed-in player's deeds in order, then learns where they stand.

use super::model::Action;
use super::save::Save;
use super::scene::sounds;
use super::shop::ShopAction;
use crate::platform::account::{self, Call};
use crate::platform::pacer::Pacer;
use crate::platform::{audio, js, signals};
use arcade_protocol::outbox::{Reply, Verdict};
use arcade_protocol::shop::{PendingDeed, ROUND_REPEATED, Receipt, routes};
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
        let teller = Rc::downgrade(self);
        let wake = move || teller.upgrade().iter().for_each(Self::advance);
        let is_time = match save.purse.pending() {
            [] => self.wants_stats.take(),
            _ => self.pacer.may_send(Box::new(wake)),
        };
        if is_time {
            js::spawn(self.clone().exchange(save));
        }
    }

    /// Sends the oldest deed in `save`, or asks for stats if there is none.
    async fn exchange(self: Rc<Self>, save: Rc<Save>) {
        let pending = save.purse.pending().first();
        let reply = match &self.player {
            Some(player) => {
                let route = if pending.is_some() { routes::DEEDS } else { routes::STATS };
                let (body, idempotency_key) = pending.map(|deed| (&*deed.body, &*deed.key)).unzip();
                account::send(Call { player, route, body, idempotency_key }).await
            }
            None => account::read_as_guest(routes::OFFERS).await,
        };
        match (pending, reply) {
            (Some(deed), reply) => self.answered(deed, Verdict::read(reply.as_ref())),
            (None, Some(reply)) => self.heard(reply, save.purse.mark()),
            (None, None) => {}
        }
    }

    fn answered(&self, deed: &PendingDeed, verdict: Verdict<Receipt>) {
        self.pacer.answered(&verdict);
        if verdict.is_final() {
            let own = self.stored.take().map(|save| save.progress.diamonds());
            let agrees =
                matches!(&verdict, Verdict::Confirmed(receipt) if Some(receipt.diamonds) == own);
            self.wants_stats.set(self.wants_stats.get() || !agrees || deed.is_order());
        }
        match &verdict {
            Verdict::Confirmed(_) if deed.is_order() => audio::play(sounds::GAIN, 1.0),
            // The wallet explains a refused order.
            Verdict::Refused(_) if deed.is_order() => {}
            Verdict::Refused(problem) if problem.code == ROUND_REPEATED => {
                signals::notify_once("trail.notice.repeated");
            }
            Verdict::Refused(problem) => {
                js::warn(&problem.detail);
                signals::notify_once("trail.notice.refused");
            }
            _ => {}
        }
        self.dispatch
            .emit(Action::Shop(ShopAction::Answered(Rc::new((deed.key.clone(), verdict)))));
    }

    fn heard(&self, stats: Reply, mark: u32) {
        // A deed done meanwhile makes them too old to adopt.
        if self.stored.borrow().as_ref().is_none_or(|save| save.purse.mark() != mark) {
            self.wants_stats.set(true);
        }
        self.dispatch.emit(Action::Shop(ShopAction::Stats(stats.body, mark, js::minute_now())));
    }
}
