//! What the server's answers, and a sign-in, do to the state.

use super::{Dialog, Model, Transaction};
use crate::games::trail::scene::sounds;
use crate::platform::runtime;
use crate::shell::effect::Effect;
use crate::shell::save::Save;
use crate::shell::state::{GameState, Update};
use crate::shell::sync::Synced;
use arcade_protocol::json;
use arcade_protocol::outbox::Verdict;
use arcade_protocol::shop::{LocalAccount, Offer, ROUND_REPEATED, Receipt, TrailStats, routes};
use arcade_rules::trail::Progress;
use arcade_rules::trail::Settlement;
use std::rc::Rc;

impl Save<Model> {
    /// For a change that must be made to both or to neither.
    pub(super) fn edit(&mut self) -> (&mut Progress, &mut LocalAccount) {
        (&mut Rc::make_mut(&mut self.profile).progress, &mut Rc::make_mut(&mut self.outbox).account)
    }
}

fn would_gain(progress: &Progress, other: &Progress) -> bool {
    !progress.clone().keep_better_wins(other).is_empty()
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
        let stats: TrailStats = json::parse(body).ok()?;
        let (mark, minute) = (self.account().mark(), runtime::utc_minute());
        Some(Rc::new(move |model| {
            model.take_stats(&stats, mark, minute);
            model.fetch_near_packs(false);
        }))
    }
}

impl Model {
    /// Says what the transaction brought, unless it is denied, and so changes nothing. For an
    /// account, the same write queues it for the server.
    pub(super) fn transact(&mut self, transaction: &Transaction) -> Option<Settlement> {
        let account = self.setup.account.as_ref();
        let (progress, local) = self.shell.save.edit();
        if matches!(transaction, Transaction::Redeem(_)) && (account.is_none() || local.is_full()) {
            return None;
        }
        let (settlement, deed) = transaction.apply(progress, self.today).ok()?;
        if let (Some(account), Some(deed)) = (account, deed) {
            local.queue(deed, self.today, account);
        }
        Some(settlement)
    }

    /// A newcomer is asked at once about a guest's wins.
    pub(super) fn offer_guest_wins(&mut self) {
        self.guest =
            self.setup.guest.clone().filter(|guest| would_gain(self.progress(), &guest.progress));
        if self.guest.is_some() && self.progress().levels_won() == 0 && self.round().is_none() {
            self.dialog = Some(Dialog::Carry);
        }
    }

    pub(super) fn carry_guest_wins(&mut self) -> Option<()> {
        let (guest, account) = (self.guest.take()?, self.setup.account.as_ref()?);
        let (progress, local) = self.shell.save.edit();
        local.carry(progress, &guest.progress, self.today, account);
        self.dialog = None;
        let carried = self.shell.save.profile.clone();
        self.shell.perform(Effect::EditGuestSave(Box::new(move |save| {
            // A guest may have won more in another tab.
            if !would_gain(&carried.progress, &save.profile.progress) {
                *save = Save::default();
            }
        })));
        Some(())
    }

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
                self.refusal = Some(problem.code.clone());
                if self.round().is_none() {
                    self.dialog = Some(Dialog::Wallet);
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

    fn take_stats(&mut self, stats: &TrailStats, mark: u32, minute: u32) {
        let Some(account) = self.setup.account.as_ref().filter(|own| own.player == stats.player)
        else {
            return;
        };
        let (progress, local) = self.shell.save.edit();
        let replaced = local.adopt(stats.clone(), mark, minute, progress);
        // The server has just told the time.
        self.today = (self.setup.today)(local);
        match replaced {
            // A deed done meanwhile has made them too old.
            None => self.shell.perform(Effect::FetchStats),
            Some(own) if self.has_resent_wins => drop(progress.keep_better_wins(&own)),
            Some(own) => {
                local.carry(progress, &own, self.today, account);
                self.has_resent_wins = !local.pending().is_empty();
            }
        }
    }
}
