//! What the server's answers do to the state.

use super::{Dialog, MINUTES_A_DAY, Model};
use crate::games::trail::scene::sounds;
use crate::platform::host::HostEvent;
use crate::platform::runtime;
use crate::shell::effect::Effect;
use crate::shell::state::{GameState, Update};
use crate::shell::sync::Synced;
use arcade_protocol::json::{self, Document};
use arcade_protocol::outbox::Verdict;
use arcade_protocol::shop::{
    Offer, ROUND_REPEATED, Receipt, TrailLimits, TrailStats, Unchanged, digests, routes,
};
use arcade_rules::trail::{Day, LevelId, Progress};
use serde::Deserialize;
use std::rc::Rc;

const LOST_WINS: &str = "trail.notice.lost_wins";

/// Only a newer server sends these.
#[derive(Deserialize)]
struct Additions {
    limits: Option<TrailLimits>,
    /// The player's codes that were refunded.
    refunded: Option<Vec<String>>,
    unchanged: Option<Unchanged>,
}

impl Synced for Model {
    fn on_settled(&mut self, key: &str, verdict: &Verdict<Receipt>) {
        self.settle(key, verdict);
    }

    /// Stats wait until no deed does. A guest has only the list of offers to fetch.
    fn stats_route(&self) -> Option<String> {
        let (progress, account) = (self.progress(), self.account());
        match self.setup.account {
            None => (self.dialog == Some(Dialog::Offers) || self.setup.has_offers)
                .then(|| routes::OFFERS.into()),
            Some(_) if !account.pending().is_empty() => None,
            Some(_) if progress.levels_won() == 0 => Some(routes::STATS.into()),
            Some(_) => {
                Some(format!("{}?have={}", routes::STATS, digests(progress, &account.wallet)))
            }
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
        let (mut stats, additions): (TrailStats, Additions) =
            (body.read().ok()?, body.read().ok()?);
        if let Some(unchanged) = &additions.unchanged {
            unchanged.put_back(&mut stats, self.progress(), &self.account().wallet)?;
        }
        let (mark, minute) = (self.account().mark(), runtime::utc_minute());
        Some(Rc::new(move |model| {
            model.take_stats(&stats, &additions, mark, minute);
            model.fetch_near_packs(false);
        }))
    }
}

impl Model {
    fn settle(&mut self, key: &str, verdict: &Verdict<Receipt>) -> Option<()> {
        let (progress, local) = self.shell.save.edit();
        let deed = local.settle(key, verdict, progress)?;
        let agrees = matches!(verdict, Verdict::Confirmed(receipt) if receipt.diamonds == progress.diamonds());
        let has_lost_wins = self.shell.save.outbox.replay_from.is_some();
        // Stats are fetched only when they may say something new.
        if !agrees || deed.is_order() || has_lost_wins {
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
            Verdict::Refused(problem) if has_lost_wins && problem.code == "level_locked" => {
                self.shell.perform(Effect::Withdraw(LOST_WINS));
                self.shell.perform(Effect::Notice(LOST_WINS));
            }
            Verdict::Refused(problem) => {
                self.shell.perform(Effect::Warn(problem.detail.clone()));
                self.shell.perform(Effect::Notice("trail.notice.refused"));
            }
            Verdict::Confirmed(Receipt { diamonds, voucher: Some(voucher) }) => {
                let event = HostEvent::new("redeemed")
                    .text("key", key)
                    .text("offer", &*deed.offer)
                    .text("code", &*voucher.code);
                self.shell.perform(Effect::Tell(
                    event.number("price", deed.price.0).number("diamonds", diamonds.0),
                ));
                self.shell.perform(Effect::Sound(sounds::GAIN));
            }
            _ => {}
        }
        Some(())
    }

    fn take_stats(&mut self, stats: &TrailStats, additions: &Additions, mark: u32, minute: u32) {
        let setup = self.setup.clone();
        let Some(account) = setup.account.as_ref().filter(|own| own.player == stats.player) else {
            return;
        };
        let (progress, local) = self.shell.save.edit();
        let wallet = local.wallet.clone();
        let replaced = local.adopt(stats.clone(), mark, minute, progress);
        // The server has just told the time.
        self.minute = (setup.clock)(local);
        let Some(own) = replaced else {
            // A deed done meanwhile has made them too old.
            return self.shell.perform(Effect::FetchStats);
        };
        (local.limits, self.has_stats) = (additions.limits, true);
        let has_lost_codes =
            additions.refunded.as_ref().is_some_and(|codes| local.keep_unlisted(&wallet, codes));

        let levels_won = progress.levels_won();
        if self.resent_wins_at == Some(levels_won) {
            progress.keep_better_wins(&own);
        } else {
            local.carry(progress, &own, Day(self.minute / MINUTES_A_DAY), account);
            self.resent_wins_at = (!local.pending().is_empty()).then_some(levels_won);
        }
        let replay_from = first_without_commands(&own, levels_won);
        self.shell.save.outbox_mut().replay_from = replay_from;
        if replay_from.is_some() {
            self.shell.perform(Effect::Notice(LOST_WINS));
        }
        if has_lost_codes {
            self.shell.perform(Effect::Notice("trail.notice.lost_codes"));
        }
    }
}

/// The first win after level `known` whose commands are not on this device, and so cannot be sent again.
fn first_without_commands(progress: &Progress, known: u32) -> Option<LevelId> {
    let mut levels = (known + 1..=progress.levels_won()).map(LevelId);
    levels.find(|&level| progress.best_win(level).is_some_and(|win| win.commands.is_empty()))
}
