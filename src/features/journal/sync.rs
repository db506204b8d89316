//! Sends a signed-in player's daily rounds, and then exchanges their counters and results.

use super::record::{Answer, Journal};
use crate::platform::emitter::Subscription;
use crate::platform::runtime::Runtime;
use crate::shell::identity::Player;
use crate::shell::outbox::{Delivery, Network, Outbox, Request, Sender};
use crate::shell::slot_store::SlotStore;
use arcade_protocol::daily::{
    DAY_NOT_OPEN, DailyReceipt, DailyRound, JournalReply, JournalRequest, routes,
};
use arcade_protocol::outbox::Verdict;
use arcade_rules::daily::Date;
use serde::{Deserialize, Serialize};
use std::cell::Cell;
use std::rc::{Rc, Weak};
use yew::Callback;

/// What is to be sent next.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Next {
    round: Option<DailyRound>,
    exchange: Option<JournalRequest>,
}

#[derive(Clone, Deserialize)]
#[serde(untagged)]
enum Receipt {
    Round(DailyReceipt),
    Journal(JournalReply),
}

impl Outbox for Next {
    type Receipt = Receipt;

    fn len(&self) -> usize {
        usize::from(self.round.is_some()) + usize::from(self.exchange.is_some())
    }

    /// Rounds go first, since the server refuses one that is dated before the last contact.
    fn oldest(&self) -> Option<Request> {
        let round = self.round.as_ref().map(|round| Request {
            idempotency_key: Some(key_of(round)),
            ..Request::post(routes::ROUNDS, round)
        });
        round.or_else(|| Some(Request::post(routes::JOURNAL, self.exchange.as_ref()?)))
    }
}

fn key_of(round: &DailyRound) -> String {
    format!("{}-{}", round.game, round.date)
}

pub struct JournalSync {
    slot: Rc<SlotStore<Journal>>,
    player: Player,
    sender: Rc<Sender<Next>>,
    today: fn() -> Date,
    /// Counts the calls for an exchange. One is due while this is above `answered`.
    wanted: Cell<u32>,
    /// What `wanted` was when the latest request was sent.
    asked: Cell<u32>,
    /// What `wanted` was when the latest answered exchange was sent.
    answered: Cell<u32>,
}

impl JournalSync {
    pub fn new(
        slot: Rc<SlotStore<Journal>>,
        player: Player,
        network: Rc<dyn Network>,
        runtime: Rc<dyn Runtime>,
        today: fn() -> Date,
    ) -> Rc<Self> {
        Rc::new_cyclic(|this: &Weak<Self>| {
            let this = this.clone();
            let on_delivery = Callback::from(move |delivery| {
                this.upgrade().inspect(|this| this.take(delivery));
            });
            let sender = Sender::new(network, runtime, on_delivery);
            Self {
                slot,
                player,
                sender,
                today,
                wanted: Cell::new(1),
                asked: Cell::new(0),
                answered: Cell::new(0),
            }
        })
    }

    /// It runs for as long as the result is kept.
    pub fn start(self: &Rc<Self>) -> Subscription {
        self.send_next();
        let this = self.clone();
        self.slot.current.changes.subscribe(move |()| this.send_next())
    }

    /// Asks for another exchange, after the one that each visit starts with.
    pub fn exchange(&self) {
        self.wanted.set(self.wanted.get() + 1);
        self.send_next();
    }

    pub fn retry(&self) {
        self.sender.retry();
    }

    fn send_next(&self) {
        let journal = self.slot.current.get();
        let exchange = (self.wanted > self.answered).then(|| JournalRequest {
            counters: journal.counters.clone(),
            cursor: journal.cursor,
            player: Some(self.player.as_ref().into()),
        });
        self.sender.set_outbox(Rc::new(Next { round: journal.pending.first().cloned(), exchange }));
    }

    fn take(&self, delivery: Delivery<Receipt>) {
        let (key, verdict) = match delivery {
            Delivery::Sending => return self.asked.set(self.wanted.get()),
            Delivery::Answered { verdict, .. } if !verdict.is_final() => return,
            Delivery::Answered { key, verdict } => (key, verdict),
        };
        if key.is_empty() {
            self.answered.set(self.asked.get());
        }
        let answer = match verdict {
            Verdict::Confirmed(Receipt::Journal(reply)) => {
                let today = (self.today)();
                self.slot.update(move |journal| journal.merge_reply(&reply, today));
                None
            }
            Verdict::Confirmed(Receipt::Round(receipt)) if receipt.is_deferred => {
                Some(Answer::Deferred(receipt.reward))
            }
            Verdict::Confirmed(Receipt::Round(receipt)) => Some(Answer::Counted(receipt.reward)),
            Verdict::Refused(problem) if problem.code == DAY_NOT_OPEN => Some(Answer::DayNotOpen),
            _ => Some(Answer::Refused),
        };
        let round =
            self.slot.current.get().pending.iter().find(|round| key_of(round) == key).cloned();
        if let Some((round, answer)) = round.zip(answer) {
            self.slot.update(move |journal| journal.settle(&round, answer));
        }
        self.send_next();
    }
}
