//! The real names and money behind a round that is played with a player's own accounts.

use super::{Customer, Profile, Round};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub const MAX_NAME_CHARS: usize = 60;
pub const MAX_CURRENCY_CHARS: usize = 4;
/// In hundredths. With [`MAX_LABELLED_VALUE`], it keeps every product within 64 bits.
pub const MAX_REVENUE: u64 = 100_000_000_000_000;
const MAX_LABELLED_VALUE: u32 = 1000;

/// How a spreadsheet states its money.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unit {
    /// A sign or a code. It may be empty.
    pub currency: String,
    /// Or else yearly.
    pub is_monthly: bool,
}

/// They change what is shown, and never how the round plays.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Labels {
    pub unit: Unit,
    /// The opening customers' names, and their revenues in hundredths of the unit, largest first.
    pub(super) accounts: Vec<(String, u64)>,
}

impl Labels {
    pub(super) fn fit(&self, portfolio: &[Profile]) -> bool {
        let is_short = |text: &str, most| text.chars().count() <= most;
        let fits = |(firm, ((name, revenue), profile)): (u32, (&(String, u64), &Profile))| {
            profile.firm == firm
                && (1..=MAX_LABELLED_VALUE).contains(&profile.value)
                && (1..=MAX_REVENUE).contains(revenue)
                && is_short(name, MAX_NAME_CHARS)
        };
        self.accounts.len() == portfolio.len()
            && is_short(&self.unit.currency, MAX_CURRENCY_CHARS)
            && (0..).zip(self.accounts.iter().zip(portfolio)).all(fits)
    }
}

impl Round {
    pub fn labels(&self) -> Option<&Labels> {
        self.labels.as_deref()
    }

    /// `None` for a firm whose name is in the text catalogue.
    pub fn own_name(&self, firm: u32) -> Option<&str> {
        Some(&self.labels()?.accounts.get(firm as usize)?.0)
    }

    /// A daily `amount` of `customer`'s, in hundredths of the money that the player is shown.
    pub fn money(&self, customer: &Customer, amount: u32) -> u64 {
        let Some(Labels { accounts, .. }) = self.labels() else { return 100 * u64::from(amount) };
        // A referral is priced like the middle account.
        let own = Some(customer.firm as usize).filter(|&firm| firm < accounts.len());
        let like = own.unwrap_or(accounts.len() / 2);
        accounts[like].1 * u64::from(amount) / u64::from(self.opening[like].value)
    }

    /// The same customers on their first day, with another run of luck.
    pub fn with_seed(&self, seed: u32) -> Self {
        Self::open(self.mode, self.settings, seed, self.opening.clone())
            .with_labels(self.labels.clone())
    }

    /// Only for a round that has just been opened.
    pub(super) fn with_labels(mut self, labels: Option<Arc<Labels>>) -> Self {
        self.labels = labels;
        self.revenue_steps = vec![(0, self.revenue())];
        self
    }
}
