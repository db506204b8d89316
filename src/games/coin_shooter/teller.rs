//! Talks to the server for a signed-in player: collects, level-ups and their standing.

use super::model::Action;
use super::save::Save;
use super::scene::sounds;
use crate::platform::account::{self, Call};
use crate::platform::pacer::Pacer;
use crate::platform::signals::{self, Signal, Subscription};
use crate::platform::{audio, host, js};
use arcade_protocol::api::{LevelUp, Stats, routes};
use arcade_protocol::json;
use arcade_protocol::outbox::{PendingCollect, Reply, Verdict};
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use yew::Callback;

pub struct Teller {
    player: String,
    dispatch: Callback<Action>,
    /// The save as it is stored. `None` from a collect's settling until that is stored too.
    stored: RefCell<Option<Rc<Save>>>,
    pacer: Pacer,
    confirmations: Cell<u32>,
    /// The level that the server knows of, or is being told.
    level_sent: Cell<u32>,
    _subscription: Subscription,
}

impl Teller {
    pub fn open(player: String, dispatch: Callback<Action>) -> Rc<Self> {
        Rc::new_cyclic(|teller: &Weak<Self>| {
            let teller = teller.clone();
            let on_signal = move |signal: &Signal| {
                let Some(teller) = teller.upgrade() else { return };
                if *signal == Signal::WorthRetrying {
                    teller.pacer.hurry();
                    teller.send_next();
                    teller.compare_standing();
                }
            };
            Self {
                player,
                dispatch,
                stored: RefCell::default(),
                pacer: Pacer::default(),
                confirmations: Cell::new(0),
                level_sent: Cell::new(0),
                _subscription: signals::subscribe(Rc::new(on_signal)),
            }
        })
    }

    pub fn follow(self: &Rc<Self>, stored: Rc<Save>) {
        let unlocked = stored.unlocked;
        self.stored.replace(Some(stored));
        self.send_next();
        if unlocked > self.level_sent.get() {
            self.level_sent.set(unlocked);
            self.compare_standing();
        }
    }

    fn send_next(self: &Rc<Self>) {
        let oldest =
            self.stored.borrow().as_ref().and_then(|save| save.outbox.pending().first().cloned());
        let Some(pending) = oldest else { return };
        let teller = Rc::downgrade(self);
        let wake = move || teller.upgrade().iter().for_each(Self::send_next);
        if self.pacer.may_send(Box::new(wake)) {
            js::spawn(self.clone().send(pending));
        }
    }

    async fn send(self: Rc<Self>, PendingCollect { key, request }: PendingCollect) {
        self.dispatch.emit(Action::Sending);
        let body = json::write(&request).ok();
        let verdict =
            Verdict::of(self.call(routes::COLLECT, body.as_deref(), Some(&key)).await.as_ref());
        self.pacer.answered(&verdict);
        if let Verdict::Confirmed(reply) = verdict {
            self.confirmations.set(self.confirmations.get() + 1);
            audio::play(sounds::COINS, 1.0);
            let [coins, balance] =
                [reply.coins, reply.balance].map(|coins| (coins.0 as f64).into());
            host::tell(
                "collected",
                &[("key", key.as_str().into()), ("coins", coins), ("balance", balance)],
            );
        }
        let is_settled = matches!(verdict, Verdict::Confirmed(_) | Verdict::Refused(_));
        if is_settled && self.stored.take().is_some_and(|save| save.outbox.pending().len() == 1) {
            // A repeat gets the first answer, with the balance of that time; and a refusal may mean a new rate.
            self.compare_standing();
        }
        self.dispatch.emit(Action::Answered { key, verdict });
    }

    /// Learns the balance, level and rate, and reports a level that the server has not heard of.
    fn compare_standing(self: &Rc<Self>) {
        let teller = self.clone();
        js::spawn(async move {
            let confirmations = teller.confirmations.get();
            let reply =
                teller.call(routes::STATS, None, None).await.filter(|reply| reply.status == 200);
            let stats = reply.and_then(|reply| json::parse::<Stats>(&reply.body).ok());
            let Some(stats) = stats.filter(|stats| stats.player == teller.player) else { return };
            let level = teller.level_sent.get().max(stats.level);
            let body =
                (level > stats.level).then(|| json::write(&LevelUp { level }).ok()).flatten();
            teller.level_sent.set(level);
            let is_balance_fresh = confirmations == teller.confirmations.get();
            teller.dispatch.emit(Action::Standing { stats, is_balance_fresh });
            if body.is_some() {
                teller.call(routes::LEVEL_UP, body.as_deref(), None).await;
            }
        });
    }

    async fn call(
        &self,
        route: &str,
        body: Option<&str>,
        idempotency_key: Option<&str>,
    ) -> Option<Reply> {
        account::send(Call { player: &self.player, route, body, idempotency_key }).await
    }
}
