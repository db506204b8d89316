//! What the server's answers do to the state.

use super::Model;
use crate::games::coin_shooter::save::{Place, Refused};
use crate::games::coin_shooter::scene::sounds;
use crate::platform::host::HostEvent;
use crate::shell::effect::Effect;
use crate::shell::outbox::Request;
use crate::shell::state::{Delay, Update};
use crate::shell::sync::Synced;
use arcade_protocol::api::{CollectReply, LevelUp, Stats, routes};
use arcade_protocol::giving::Cause;
use arcade_protocol::json::Document;
use arcade_protocol::outbox::Verdict;
use arcade_rules::{Coins, Points};
use serde::Deserialize;
use std::rc::Rc;

/// Only `arcade-server` sends these.
#[derive(Deserialize)]
struct Additions {
    #[serde(default)]
    causes: Vec<Cause>,
}

impl Synced for Model {
    fn on_settled(&mut self, key: &str, verdict: &Verdict) {
        let (purse, mut collects) =
            (self.shell.save.purse(), self.shell.save.outbox.collects.clone());
        let was_pending = collects.settle(key, verdict, self.round_for_purse()).is_some();
        let save = &mut self.shell.save;
        save.outbox_mut().collects = collects;
        match verdict {
            Verdict::Confirmed(reply) => self.confirm(key, reply, was_pending),
            Verdict::Refused(problem) if was_pending => {
                let earlier =
                    save.profile.refusal.as_ref().map_or(Points(0), |one| one.points_back);
                let detail =
                    if problem.detail.is_empty() { &problem.title } else { &problem.detail };
                save.profile_mut().refusal = Some(Refused {
                    code: problem.code.clone(),
                    detail: detail.clone(),
                    points_back: earlier + (save.purse() - purse),
                });
            }
            _ => {}
        }
        // A refusal may mean a new rate.
        if self.shell.save.outbox.collects.pending().is_empty() || !self.unreported.is_empty() {
            self.shell.perform(Effect::FetchStats);
        }
    }

    fn on_settled_aside(&mut self, key: &str, verdict: &Verdict) {
        self.settle_gift(key, verdict);
    }

    fn stats_route(&self) -> Option<String> {
        self.shell.player.as_ref().map(|_| routes::STATS.into())
    }

    fn read_stats(&self, body: &str) -> Option<Update<Self>> {
        let (body, confirmations) = (Document::parse(body).ok()?, self.confirmations);
        let (stats, Additions { causes }): (Stats, _) = (body.read().ok()?, body.read().ok()?);
        (self.shell.player.as_deref() == Some(&stats.player)).then_some(())?;
        Some(Rc::new(move |model| {
            // They may already count a gift whose answer was lost.
            let is_current =
                confirmations == model.confirmations && model.shell.save.outbox.gifts.is_empty();
            if is_current || model.profile().causes.is_empty() {
                model.profile_mut().causes.clone_from(&causes);
            }
            model.take_stats(&stats, confirmations);
        }))
    }
}

impl Model {
    fn confirm(&mut self, key: &str, reply: &CollectReply, was_pending: bool) {
        self.confirmations += 1;
        self.receipt
            .iter_mut()
            .filter(|line| line.key == key)
            .for_each(|line| line.coins = reply.coins);
        self.unreported.push(
            HostEvent::new("collected").text("key", key).number("coins", reply.coins.0 as f64),
        );
        self.shell.perform(Effect::Sound(sounds::COINS));
        // A repeat gets the first answer, with the balance of that time.
        let is_first_try =
            was_pending && self.shell.delay.is_none() && self.new_keys.iter().any(|new| new == key);
        if is_first_try {
            self.take_balance(reply.balance);
        } else if was_pending {
            self.profile_mut().balance = None;
        }
    }

    fn take_balance(&mut self, balance: Coins) {
        self.profile_mut().balance = Some(balance);
        for event in std::mem::take(&mut self.unreported) {
            self.shell.perform(Effect::Tell(event.number("balance", balance.0 as f64)));
        }
    }

    /// Learns the balance, level and rate, and reports a level that the server has not heard of.
    /// `confirmations` is how many collects and gifts had been confirmed when the stats were asked for.
    pub(super) fn take_stats(&mut self, stats: &Stats, confirmations: u32) {
        self.rate = stats.rate.unwrap_or(self.rate);
        self.max_coins = stats.max_coins_per_collect.unwrap_or(self.max_coins);
        if confirmations == self.confirmations {
            // A collect whose answer was lost is in their balance, and is still counted as pending.
            let may_count_twice = !self.shell.save.outbox.collects.pending().is_empty()
                && self.shell.delay != Some(Delay::DailyCeiling);
            let known = self.profile().balance.filter(|_| may_count_twice);
            self.take_balance(stats.balance);
            if let Some(known) = known {
                self.profile_mut().balance = Some(known.min(stats.balance));
            }
        }
        let profile = self.profile_mut();
        if stats.level > profile.unlocked {
            profile.unlocked = stats.level;
            if profile.place == Place::Start {
                profile.choose_level(stats.level);
            }
        } else if stats.level < profile.unlocked {
            let request = Request::post(routes::LEVEL_UP, &LevelUp { level: profile.unlocked });
            self.shell.perform(Effect::Send(request));
        }
    }
}
