//! What Collect, and the server's answers, do to the state.

use super::super::save::{Place, Refused, Save};
use super::{Dialog, Model};
use arcade_protocol::api::Stats;
use arcade_protocol::outbox::{Terms, Verdict};
use arcade_rules::{Coins, Points};

impl Model {
    pub(super) fn collect(&mut self) {
        let (setup, rate, max_coins) = (self.setup.clone(), self.rate, self.max_coins);
        let coins = rate.coins_for(self.save.purse());
        if coins == Coins(0) {
            return;
        }
        self.receipt = (rate.price_of(coins), coins);
        self.dialog = Some(Dialog::Collect);
        if let Some(player) = &setup.player
            && let Save { outbox, round: Some(round), .. } = self.edit()
        {
            self.receipt = outbox.collect(
                round,
                Terms { player, variant: setup.variant.as_deref(), rate, max_coins },
            );
        }
    }

    pub(super) fn settle(&mut self, key: &str, verdict: Verdict) {
        (self.is_sending, self.trouble) = (false, None);
        if self.save.round.is_none() {
            // Full storage kept the collect without its round, and a refusal's points need a purse.
            self.edit().round = Some(self.deal());
            self.restage();
        }
        let save = self.edit();
        let purse = save.purse();
        let settled =
            save.round.as_mut().and_then(|round| save.outbox.settle(key, &verdict, round));
        match verdict {
            Verdict::Confirmed(_) | Verdict::Refused(_) if settled.is_none() => {}
            Verdict::Confirmed(reply) => save.balance = Some(reply.balance),
            Verdict::Refused(problem) => {
                let earlier =
                    save.refusal.as_ref().map_or(Points(0), |refusal| refusal.points_back);
                let detail = if problem.detail.is_empty() { problem.title } else { problem.detail };
                save.refusal = Some(Refused {
                    code: problem.code,
                    detail,
                    points_back: earlier + (save.purse() - purse),
                });
            }
            pending => self.trouble = Some(pending),
        }
    }

    pub(super) fn take_standing(&mut self, stats: &Stats, is_balance_fresh: bool) {
        self.rate = stats.rate.unwrap_or(self.rate);
        self.max_coins = stats.max_coins_per_collect.unwrap_or(self.max_coins);
        if is_balance_fresh && self.save.balance != Some(stats.balance) {
            self.edit().balance = Some(stats.balance);
        }
        if stats.level > self.save.unlocked {
            let save = self.edit();
            save.unlocked = stats.level;
            if save.place == Place::Start {
                save.choose_level(stats.level);
            }
        }
    }
}
