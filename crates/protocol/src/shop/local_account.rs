//! A device's side of the shop.
//!
//! A deed changes the device's progress at once, and waits in the outbox. Whenever the outbox
//! is empty the server's progress replaces the device's, which undoes whatever was refused.

use super::{
    Deed, DeedRequest, Offer, Order, PlayedRound, Receipt, TrailLimits, TrailStats, UNCONFIRMED,
    Voucher,
};
use crate::outbox::Verdict;
use arcade_rules::trail::{Day, Denial, Diamonds, Progress, Reward};
use serde::{Deserialize, Serialize};

/// The most deeds that wait at once: the whole trail, twice over. Past it, nothing more can
/// be claimed or bought, and of further rounds only each level's best win reaches the server.
pub const MAX_PENDING_DEEDS: usize = 2000;
const MINUTES_A_DAY: u32 = 1440;

/// A player whose progress the server keeps.
#[derive(Clone, Debug)]
pub struct Account {
    pub player: String,
    /// Random, and the start of each key that this page makes, so that no two pages make the same.
    pub page_id: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PendingDeed {
    pub key: String,
    /// A [`DeedRequest`], written once, so that every repeat is the same whichever release sends it.
    pub body: String,
    /// For an order, the offer's id and what was paid. Otherwise empty and zero.
    pub offer: String,
    pub price: Diamonds,
}

impl PendingDeed {
    pub fn is_order(&self) -> bool {
        self.price.0 > 0
    }
}

/// What a device keeps of a player's account. It is stored in the same write as their progress.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct LocalAccount {
    /// Oldest first, which is the order that they are sent in.
    outbox: Vec<PendingDeed>,
    /// How many deeds have entered the outbox. It numbers their keys, and dates a request for stats.
    queued: u32,
    /// Newest first.
    pub wallet: Vec<Voucher>,
    /// As the server last listed them.
    pub offers: Vec<Offer>,
    pub diamonds_waiting: Diamonds,
    /// What to add to the device's UTC minute, wrapping, to get the operator's.
    clock_shift: Option<u32>,
    /// As the server last gave them, less what has been earned since.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limits: Option<TrailLimits>,
}

impl LocalAccount {
    pub fn pending(&self) -> &[PendingDeed] {
        &self.outbox
    }

    /// Changes with each new deed. Read it before asking for stats, for [`Self::adopt`].
    pub fn mark(&self) -> u32 {
        self.queued
    }

    /// The operator's date, once the server has told its time.
    pub fn today(&self, device_minute: u32) -> Option<Day> {
        Some(Day(self.minute(device_minute)? / MINUTES_A_DAY))
    }

    /// The same, as minutes since 1970 began.
    pub fn minute(&self, device_minute: u32) -> Option<u32> {
        Some(device_minute.wrapping_add(self.clock_shift?))
    }

    /// How many more diamonds `today` can pay, once the server has said.
    pub fn diamonds_left(&self, today: Day) -> Option<Diamonds> {
        let limits = self.limits?;
        Some(if today > limits.today {
            limits.diamonds_per_day
        } else {
            limits.diamonds_left_today
        })
    }

    /// The rules have just granted `earned`. Holds back the part that is over the day's limit, as
    /// the server will, and returns that part.
    pub fn hold_to_limit(
        &mut self,
        earned: Diamonds,
        today: Day,
        progress: &mut Progress,
    ) -> Diamonds {
        let Some((Diamonds(left), limits)) = self.diamonds_left(today).zip(self.limits.as_mut())
        else {
            return Diamonds(0);
        };
        let held = Diamonds(earned.0.saturating_sub(left));
        (limits.today, limits.diamonds_left_today) =
            (limits.today.max(today), Diamonds(left.saturating_sub(earned.0)));
        if progress.spend(held).is_ok() {
            self.diamonds_waiting.0 = self.diamonds_waiting.0.saturating_add(held.0);
        }
        held
    }

    pub fn is_full(&self) -> bool {
        self.outbox.len() >= MAX_PENDING_DEEDS
    }

    /// Queues a deed that has been done to the device's progress.
    pub fn queue(&mut self, deed: Deed, day: Day, account: &Account) {
        self.push(deed, day, Some(account));
    }

    /// Lists a guest's deed. It is never sent, but an account that takes it over does it again.
    pub fn note(&mut self, deed: Deed, day: Day) {
        self.push(deed, day, None);
    }

    fn push(&mut self, deed: Deed, day: Day, account: Option<&Account>) {
        if self.is_full() {
            return;
        }
        let (offer, price) = match &deed {
            Deed::Redeem(order) => (order.offer.clone(), order.price),
            _ => Default::default(),
        };
        let request = DeedRequest {
            deed,
            day: Some(day),
            player: account.map(|account| account.player.clone()),
        };
        if let Ok(body) = serde_json::to_string(&request) {
            self.queued = self.queued.wrapping_add(1);
            let key = format!("{}-{}", account.map_or("", |account| &account.page_id), self.queued);
            self.outbox.push(PendingDeed { key, body, offer, price });
        }
    }

    /// Drops deeds from the front of the outbox that the save knows to be settled already.
    pub fn forget_oldest(&mut self, count: usize) {
        self.outbox.drain(..count.min(self.outbox.len()));
    }

    /// Takes the offer's price, and gives the deed that asks for its code.
    pub fn order(offer: &Offer, progress: &mut Progress) -> Result<Deed, Denial> {
        progress.spend(offer.price)?;
        Ok(Deed::Redeem(Order { offer: offer.id.clone(), price: offer.price }))
    }

    /// Takes the wins of `other` that beat those of `progress`, and queues them to be replayed.
    pub fn carry(
        &mut self,
        progress: &mut Progress,
        other: &Progress,
        day: Day,
        account: &Account,
    ) {
        let mut levels_won = progress.levels_won();
        for level in progress.keep_better_wins(other) {
            // The server hands out wins without their commands, and takes none beyond a level it lacks.
            let win = other.best_win(level).filter(|win| !win.commands.is_empty());
            if let Some(win) = win.filter(|_| level.0 <= levels_won + 1) {
                let (revision, commands) = (win.revision, win.commands.clone());
                self.queue(Deed::Round(PlayedRound { level, revision, commands }), day, account);
                levels_won = levels_won.max(level.0);
            }
        }
    }

    /// Puts back, marked as unconfirmed, the codes of the `earlier` wallet that the server has
    /// neither listed nor refunded. Says whether any of them was confirmed until now.
    pub fn keep_unlisted(&mut self, earlier: &[Voucher], refunded: &[String]) -> bool {
        let mut was_confirmed = false;
        for voucher in earlier.iter().rev() {
            let is_listed = self.wallet.iter().any(|listed| listed.code == voucher.code);
            if !is_listed && !refunded.contains(&voucher.code) {
                was_confirmed |= voucher.status != UNCONFIRMED;
                self.wallet.insert(0, Voucher { status: UNCONFIRMED.into(), ..voucher.clone() });
            }
        }
        was_confirmed
    }

    /// Removes the oldest deed if it has `key` and `verdict` is final: a code goes into the wallet,
    /// and a refused order's price comes back. Returns the deed, unless it stays or another tab
    /// had settled it.
    pub fn settle(
        &mut self,
        key: &str,
        verdict: &Verdict<Receipt>,
        progress: &mut Progress,
    ) -> Option<PendingDeed> {
        let oldest =
            self.outbox.first().filter(|oldest| oldest.key == key && verdict.is_final())?;
        match verdict {
            Verdict::Confirmed(Receipt { voucher: Some(voucher), .. }) => {
                // A restored server may sell a player their own unconfirmed code.
                self.wallet.retain(|held| held.code != voucher.code);
                self.wallet.insert(0, voucher.clone());
            }
            Verdict::Refused(_) => {
                progress.grant(Reward { diamonds: oldest.price, power_up: None });
            }
            _ => {}
        }
        Some(self.outbox.remove(0))
    }

    /// Replaces the device's progress with the server's, if `stats` were asked for with an empty
    /// outbox at `mark`, and no deed has been done since. Returns the progress that was replaced,
    /// whose better wins should be [carried](Self::carry) or kept.
    pub fn adopt(
        &mut self,
        stats: TrailStats,
        mark: u32,
        device_minute: u32,
        progress: &mut Progress,
    ) -> Option<Progress> {
        self.clock_shift = Some(stats.local_minute.wrapping_sub(device_minute));
        self.offers = stats.offers;
        if mark != self.queued || !self.outbox.is_empty() {
            return None;
        }
        (self.wallet, self.diamonds_waiting) = (stats.wallet, stats.diamonds_waiting);
        Some(std::mem::replace(progress, stats.progress))
    }
}
