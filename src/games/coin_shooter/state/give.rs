//! Giving coins to a cause, and what the server's answer does.

use super::{Dialog, Model};
use crate::games::coin_shooter::gift::{Gift, GiftStatus, with_gift};
use crate::games::coin_shooter::scene::sounds;
use crate::platform::host::HostEvent;
use crate::shell::effect::Effect;
use arcade_protocol::giving::{CAUSE_CLOSED, Cause, GiveRequest, PendingGift};
use arcade_protocol::outbox::Verdict;
use arcade_rules::Coins;

impl Model {
    /// Each with the player's gifts that are still on their way.
    pub fn causes(&self) -> Vec<Cause> {
        let with_pending =
            |cause: &Cause| with_gift(cause, self.shell.save.outbox.gifts.coins(Some(&cause.id)));
        self.profile().causes.iter().map(with_pending).collect()
    }

    /// The balance and what is being collected, less what is being given.
    pub fn coins_to_give(&self) -> Coins {
        self.shell.save.outbox.gifts.free_of(self.coins_owned())
    }

    fn coins_owned(&self) -> Coins {
        let balance = self.profile().balance.unwrap_or_default();
        Coins(balance.0.saturating_add(self.shell.save.outbox.collects.coins().0))
    }

    /// A second tap finds the dialog changed, and gives nothing.
    pub fn give(&mut self, id: &str, coins: Coins, key: &str) {
        let cause = self.causes().into_iter().find(|cause| cause.id == id && cause.is_open);
        let Some(cause) =
            cause.filter(|_| matches!(self.dialog, Some(Dialog::Collect | Dialog::Causes)))
        else {
            return;
        };
        let request = GiveRequest {
            cause: id.into(),
            coins,
            player: self.shell.player.as_deref().map(Into::into),
        };
        let owned = self.coins_owned();
        if self.shell.save.outbox_mut().gifts.queue(PendingGift { key: key.into(), request }, owned)
        {
            self.gift = Some(Gift { key: key.into(), cause, coins, status: GiftStatus::Waiting });
            self.dialog = Some(Dialog::Thanks);
            self.shell.perform(Effect::Sound(sounds::COINS));
        }
    }

    pub(super) fn settle_gift(&mut self, key: &str, verdict: &Verdict) {
        let (status, notice) = match verdict {
            Verdict::Refused(problem) if problem.code == CAUSE_CLOSED => {
                (GiftStatus::Returned, Some("coin-shooter.notice.returned"))
            }
            Verdict::Refused(_) => (GiftStatus::Refused, Some("coin-shooter.notice.not_given")),
            _ => (GiftStatus::Given, None),
        };
        let shown =
            self.gift.as_mut().filter(|gift| gift.key == key).map(|gift| gift.status = status);
        self.shell.perform(Effect::FetchStats);
        let Some(PendingGift { request, .. }) =
            self.shell.save.outbox_mut().gifts.settle(key, verdict)
        else {
            return;
        };
        self.confirmations += 1;
        let (GiveRequest { cause: id, coins, .. }, profile) = (request, self.profile_mut());
        let cause = profile.causes.iter_mut().find(|cause| cause.id == id);
        if let Some(notice) = notice {
            if let Some(cause) = cause.filter(|_| status == GiftStatus::Returned) {
                cause.is_open = false;
            }
            if shown.is_none() || self.dialog != Some(Dialog::Thanks) {
                self.shell.perform(Effect::Notice(notice));
            }
            return;
        }
        // Until the stats come. The answer's own balance may be from before a collect that ran beside it.
        if let Some(cause) = cause {
            *cause = with_gift(cause, coins);
        }
        profile.balance = profile.balance.map(|balance| Coins(balance.0.saturating_sub(coins.0)));
        self.unreported.push(
            HostEvent::new("gave")
                .text("key", key)
                .text("cause", &*id)
                .number("coins", coins.0 as f64),
        );
    }
}
