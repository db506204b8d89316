//! What the server's answers do to the state.

use super::{Dialog, MINUTES_A_DAY, Model};
use crate::games::trail::scene::sounds;
use crate::platform::runtime;
use crate::shell::effect::Effect;
use crate::shell::state::{GameState, Update};
use crate::shell::sync::Synced;
use arcade_protocol::json::{self, Document};
use arcade_protocol::outbox::Verdict;
use arcade_protocol::shop::{Offer, ROUND_REPEATED, Receipt, TrailLimits, TrailStats, routes};
use arcade_rules::trail::Day;
use serde::Deserialize;
use std::rc::Rc;

/// Only a newer server sends it.
#[derive(Deserialize)]
struct WithLimits {
    limits: Option<TrailLimits>,
}

impl Synced for Model {
    fn on_settled(&mut self, key: &str, verdict: &Verdict<Receipt>) {
        self.settle(key, verdict);
    }

    /// Stats wait until no deed does. A guest has only the list of offers to fetch.
    fn stats_route(&self) -> Option<&'static str> {
        match self.setup.account {
            Some(_) => self.account().pending().is_empty().then_some(routes::STATS),
            None => (self.dialog == Some(Dialog::Offers)).then_some(routes::OFFERS),
        }
    }

    fn read_stats(&self, body: &str) -> Option<Update<Self>> {
        if self.setup.account.is_none() {
            let offers: Vec<Offer> = json::parse(body).ok()?;
            return Some(Rc::new(move |model| {
                model.shell.save.outbox_mut().account.offers.clone_from(&offers);
            }));
        }
        let body = Document::parse(body).ok()?;
        let (stats, WithLimits { limits }) = (body.read::<TrailStats>().ok()?, body.read().ok()?);
        let (mark, minute) = (self.account().mark(), runtime::utc_minute());
        Some(Rc::new(move |model| {
            model.take_stats(&stats, limits, mark, minute);
            model.fetch_near_packs(false);
        }))
    }
}

impl Model {
    fn settle(&mut self, key: &str, verdict: &Verdict<Receipt>) -> Option<()> {
        let (progress, local) = self.shell.save.edit();
        let deed = local.settle(key, verdict, progress)?;
        let agrees = matches!(verdict, Verdict::Confirmed(receipt) if receipt.diamonds == progress.diamonds());
        // Stats list every level, so they are fetched only when they may say something new.
        if !agrees || deed.is_order() {
            self.shell.perform(Effect::FetchStats);
        }
        match verdict {
            Verdict::Refused(problem) if deed.is_order() => {
                let offer = self.account().offers.iter().find(|offer| offer.id == deed.offer);
                let title = offer.map_or(deed.offer, |offer| offer.title.clone());
                self.shell.save.outbox_mut().refused_orders.push((title, problem.code.clone()));
                self.show_refusals();
                if self.round().is_some() {
                    self.shell.perform(Effect::Notice("trail.notice.order_refused"));
                }
            }
            Verdict::Refused(problem) if problem.code == ROUND_REPEATED => {
                self.shell.perform(Effect::Notice("trail.notice.repeated"));
            }
            Verdict::Refused(problem) => {
                self.shell.perform(Effect::Warn(problem.detail.clone()));
                self.shell.perform(Effect::Notice("trail.notice.refused"));
            }
            _ if deed.is_order() => self.shell.perform(Effect::Sound(sounds::GAIN)),
            _ => {}
        }
        Some(())
    }

    fn take_stats(
        &mut self,
        stats: &TrailStats,
        limits: Option<TrailLimits>,
        mark: u32,
        minute: u32,
    ) {
        let Some(account) = self.setup.account.as_ref().filter(|own| own.player == stats.player)
        else {
            return;
        };
        let (progress, local) = self.shell.save.edit();
        let replaced = local.adopt(stats.clone(), mark, minute, progress);
        if replaced.is_some() {
            (local.limits, self.has_stats) = (limits, true);
        }
        // The server has just told the time.
        self.minute = (self.setup.clock)(local);
        let today = Day(self.minute / MINUTES_A_DAY);
        match replaced {
            // A deed done meanwhile has made them too old.
            None => self.shell.perform(Effect::FetchStats),
            Some(own) if self.has_resent_wins => drop(progress.keep_better_wins(&own)),
            Some(own) => {
                local.carry(progress, &own, today, account);
                self.has_resent_wins = !local.pending().is_empty();
            }
        }
    }
}
