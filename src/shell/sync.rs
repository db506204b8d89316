//! A game's traffic with the server: it sends the outbox, and fetches the player's stats.
//!
//! A first shot needs none of this, so it is reached only from a part that loads later.

use super::backoff::Backoff;
use super::effect::Effect;
use super::outbox::{Delivery, Network, Outbox, Request, Sender};
use super::state::{Delay, GameState, Update};
use crate::platform::runtime::Runtime;
use arcade_protocol::outbox::Verdict;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use yew::Callback;

const STATS_FAILED: &str = "notice.stats_failed";

pub type Receipt<G> = <<G as super::save::SavedGame>::Outbox as Outbox>::Receipt;

/// What the server's answers do to a game. One that has no server takes the defaults.
pub trait Synced: GameState {
    /// The server has confirmed or refused the request with `key`. Another tab may have settled it
    /// already. The shell's `delay` is still that of the try before.
    fn on_settled(&mut self, _key: &str, _verdict: &Verdict<Receipt<Self>>) {}

    /// The same, for the outbox's second queue.
    fn on_settled_aside(&mut self, _key: &str, _verdict: &Verdict<Receipt<Self>>) {}

    /// Where the stats are, unless this is no time to ask for them.
    fn stats_route(&self) -> Option<String> {
        None
    }

    /// Reads the answer to stats that were asked for in this state.
    fn read_stats(&self, _body: &str) -> Option<Update<Self>> {
        None
    }
}

/// Stops when it is dropped.
pub struct Connection<G: Synced> {
    network: Rc<dyn Network>,
    runtime: Rc<dyn Runtime>,
    on_update: Callback<Update<G>>,
    /// For the outbox's two queues.
    senders: [Rc<Sender<G::Outbox>>; 2],
    /// The latest state that is stored.
    stored: RefCell<Option<Rc<G>>>,
    wants_stats: Cell<bool>,
    stats_backoff: Backoff,
}

impl<G: Synced> Connection<G> {
    pub fn new(
        network: Rc<dyn Network>,
        runtime: Rc<dyn Runtime>,
        on_update: Callback<Update<G>>,
    ) -> Rc<Self> {
        let on_delivery = on_update.reform(|delivery: Delivery<Receipt<G>>| -> Update<G> {
            Rc::new(move |model| take_delivery(model, &delivery))
        });
        // What is shown as sending or delayed is the first queue alone.
        let on_aside = on_update.reform(|delivery: Delivery<Receipt<G>>| -> Update<G> {
            Rc::new(move |model| match &delivery {
                Delivery::Answered { key, verdict } if verdict.is_final() => {
                    model.on_settled_aside(key, verdict);
                }
                _ => {}
            })
        });
        Rc::new(Self {
            senders: [
                Sender::new(network.clone(), runtime.clone(), on_delivery),
                Sender::of_queue(
                    G::Outbox::oldest_aside,
                    network.clone(),
                    runtime.clone(),
                    on_aside,
                ),
            ],
            stats_backoff: Backoff::new(runtime.clone()),
            network,
            runtime,
            on_update,
            stored: RefCell::default(),
            wants_stats: Cell::new(true),
        })
    }

    /// Give it only a state that has been stored: what is sent must survive a crash.
    pub fn follow(self: &Rc<Self>, stored: &Rc<G>) {
        let (shell, earlier) = (stored.shell(), self.stored.replace(Some(stored.clone())));
        if shell.player.is_some() {
            self.senders.iter().for_each(|sender| sender.set_outbox(shell.save.outbox.clone()));
        }
        let performed = earlier.as_deref().unwrap_or(stored).shell().effects.end();
        for effect in shell.effects.since(performed) {
            match &**effect {
                Effect::Retry => {
                    self.senders.iter().for_each(Sender::retry);
                    self.want_stats();
                }
                Effect::FetchStats => self.want_stats(),
                Effect::Send(request) => {
                    let (network, request) = (self.network.clone(), request.clone());
                    self.runtime.spawn(Box::pin(async move { _ = network.send(&request).await }));
                }
                _ => {}
            }
        }
        self.fetch_stats_if_wanted();
    }

    fn want_stats(&self) {
        self.wants_stats.set(true);
        self.stats_backoff.hurry();
    }

    fn fetch_stats_if_wanted(self: &Rc<Self>) {
        let Some(model) = self.stored.borrow().clone().filter(|_| self.wants_stats.get()) else {
            return;
        };
        let Some(route) = model.stats_route() else { return };
        if self.stats_backoff.may_start(self, Self::fetch_stats_if_wanted) {
            self.wants_stats.set(false);
            self.runtime.spawn(Box::pin(self.clone().fetch_stats(model, route)));
        }
    }

    async fn fetch_stats(self: Rc<Self>, asking: Rc<G>, route: String) {
        let reply = self.network.send(&Request::get(route)).await;
        let body = reply.as_ref().filter(|reply| reply.status == 200).map(|reply| &reply.body);
        let verdict = match body.and_then(|body| asking.read_stats(body)) {
            Some(update) => {
                self.on_update.emit(update);
                Verdict::Confirmed(())
            }
            None => Verdict::TryAgain {
                after_seconds: reply.as_ref().and_then(|reply| reply.retry_after_seconds),
                daily_ceiling: false,
            },
        };
        let has_failed = !verdict.is_final();
        // Being offline needs no notice, unless the device has none of the player's progress.
        let needs_notice = reply.is_some() || *asking.shell().save.profile == G::Profile::default();
        if asking.shell().player.is_some() && needs_notice {
            let effect = if has_failed { Effect::Notice } else { Effect::Withdraw };
            self.on_update
                .emit(Rc::new(move |model| model.shell_mut().perform(effect(STATS_FAILED))));
        }
        self.wants_stats.set(self.wants_stats.get() || has_failed);
        self.stats_backoff.finish(&verdict);
        self.fetch_stats_if_wanted();
    }
}

fn take_delivery<G: Synced>(model: &mut G, delivery: &Delivery<Receipt<G>>) {
    let shell = model.shell_mut();
    shell.is_sending = matches!(delivery, Delivery::Sending);
    let Delivery::Answered { key, verdict } = delivery else { return };
    let delay = match verdict {
        Verdict::Confirmed(_) | Verdict::Refused(_) => None,
        Verdict::Unauthorised | Verdict::WrongPlayer => Some(Delay::NeedsSignIn),
        Verdict::TryAgain { daily_ceiling: true, .. } => Some(Delay::DailyCeiling),
        Verdict::TryAgain { after_seconds: Some(_), .. } => Some(Delay::Busy),
        Verdict::TryAgain { .. } => Some(Delay::Offline),
    };
    if verdict.is_final() {
        model.on_settled(key, verdict);
    }
    model.shell_mut().delay = delay;
}
