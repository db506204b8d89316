//! What Collect, a sign-in and the server's answers do to the state.

use super::{Dialog, Model};
use crate::games::coin_shooter::save::{Place, Refused};
use crate::games::coin_shooter::scene::sounds;
use crate::platform::host::HostEvent;
use crate::shell::effect::Effect;
use crate::shell::outbox::{Outbox, Request};
use crate::shell::save::Save;
use crate::shell::state::Update;
use crate::shell::sync::Synced;
use arcade_protocol::api::{LevelUp, Stats, routes};
use arcade_protocol::json;
use arcade_protocol::outbox::{Terms, Verdict};
use arcade_rules::{Coins, Points};
use std::rc::Rc;

impl Synced for Model {
    fn on_settled(&mut self, key: &str, verdict: &Verdict) {
        if self.shell.save.round.is_none() {
            // The round was damaged or did not fit, and a refusal's points need a purse.
            self.shell.save.round = Some(Rc::new(self.deal()));
            self.profile_mut().place = Place::Start;
        }
        let save = &mut self.shell.save;
        let purse = save.purse();
        let collects = &mut Rc::make_mut(&mut save.outbox).collects;
        let round = save.round.as_mut().map(Rc::make_mut);
        let was_pending = round.and_then(|round| collects.settle(key, verdict, round)).is_some();
        match verdict {
            Verdict::Confirmed(reply) => {
                if was_pending {
                    save.profile_mut().balance = Some(reply.balance);
                }
                self.confirmations += 1;
                let event = HostEvent::new("collected")
                    .text("key", key)
                    .number("coins", reply.coins.0 as f64)
                    .number("balance", reply.balance.0 as f64);
                self.shell.perform(Effect::Tell(event));
                self.shell.perform(Effect::Sound(sounds::COINS));
            }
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
        // A repeat gets the first answer, with the balance of that time; and a refusal may mean a new rate.
        if self.shell.save.outbox.len() == 0 {
            self.shell.perform(Effect::FetchStats);
        }
    }

    fn stats_route(&self) -> Option<&'static str> {
        self.shell.player.as_ref().map(|_| routes::STATS)
    }

    fn read_stats(&self, body: &str) -> Option<Update<Self>> {
        let (stats, confirmations) = (json::parse::<Stats>(body).ok()?, self.confirmations);
        (self.shell.player.as_deref() == Some(&stats.player))
            .then(|| Rc::new(move |model: &mut Self| model.take_stats(&stats, confirmations)) as _)
    }
}

impl Model {
    pub(super) fn collect(&mut self) {
        let (rate, max_coins) = (self.rate, self.max_coins);
        let coins = rate.coins_for(self.shell.save.purse());
        if coins == Coins(0) {
            return;
        }
        (self.receipt, self.dialog) = ((rate.price_of(coins), coins), Some(Dialog::Collect));
        if let Some(player) = &self.shell.player
            && let Save { outbox, round: Some(round), .. } = &mut self.shell.save
        {
            let terms = Terms { player, variant: self.setup.variant.as_deref(), rate, max_coins };
            self.receipt = Rc::make_mut(outbox).collects.collect(Rc::make_mut(round), terms);
        }
    }

    /// Learns the balance, level and rate, and reports a level that the server has not heard of.
    fn take_stats(&mut self, stats: &Stats, confirmations: u32) {
        self.rate = stats.rate.unwrap_or(self.rate);
        self.max_coins = stats.max_coins_per_collect.unwrap_or(self.max_coins);
        // A collect that was confirmed meanwhile has given a later balance.
        let is_balance_fresh = confirmations == self.confirmations;
        let profile = self.profile_mut();
        if is_balance_fresh {
            profile.balance = Some(stats.balance);
        }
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

    /// A guest who signs in from Collect keeps their points. The guest's copy goes once the player's is stored.
    pub(super) fn take_over_from_guest(&mut self) {
        let Some(guest) = self.setup.guest.clone() else { return };
        self.shell.save.take_over(&guest);
        self.show_afresh();
        self.shell.perform(Effect::EditGuestSave(Box::new(move |save| {
            if save.round == guest.round {
                save.round = None;
                let profile = save.profile_mut();
                (profile.place, profile.signing_in_minute) = (Place::Start, None);
            }
        })));
    }
}
