use super::{Customer, Profile, Round};
use crate::Points;

/// The money, for the score and the closing screen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Books {
    /// What the portfolio paid a day: at the start, then after each tick.
    pub daily_revenue: Vec<u32>,
    /// All that customers have paid.
    pub revenue: u32,
    /// All that they have cost to serve.
    pub costs: u32,
    /// In Advanced, what the customers who are not red on the last day add to the score.
    pub goodwill: i32,
}

impl Round {
    pub fn books(&self) -> &Books {
        &self.books
    }

    /// Revenue less costs, plus goodwill, and never below 0. Classic has only revenue.
    pub fn score(&self) -> Points {
        let Books { revenue, costs, goodwill, .. } = self.books;
        Points(revenue.saturating_add_signed(goodwill - costs as i32))
    }

    /// What the portfolio pays a day now.
    pub fn daily_revenue(&self) -> u32 {
        self.active().map(|(_, customer)| customer.value).sum()
    }

    /// The same, in hundredths of the money that the player is shown.
    pub fn revenue(&self) -> u64 {
        self.active().map(|(_, customer)| self.money(customer, customer.value)).sum()
    }

    /// [`Self::revenue`] on day 0, and on each day that changed it.
    pub fn revenue_steps(&self) -> &[(u32, u64)] {
        &self.revenue_steps
    }

    pub(super) fn note_revenue(&mut self) {
        let revenue = self.revenue();
        if self.revenue_steps.last().is_some_and(|&(_, last)| last != revenue) {
            self.revenue_steps.push((self.day, revenue));
        }
    }

    /// Gross revenue retention: how much of the opening revenue is still here, without growth or referrals.
    pub fn retained_percent(&self) -> u32 {
        self.percent_of_opening(|then, _| then.value)
    }

    /// Net revenue retention: the same with the opening customers' growth, and still without referrals.
    pub fn net_retained_percent(&self) -> u32 {
        self.percent_of_opening(|_, now| now.value)
    }

    fn percent_of_opening(&self, value: fn(&Profile, &Customer) -> u32) -> u32 {
        let kept = self.opening.iter().zip(&self.customers).filter(|(_, now)| now.is_active());
        let revenue: u64 = kept.map(|(then, now)| self.money(now, value(then, now))).sum();
        (revenue * 100 / self.revenue_steps[0].1.max(1)) as u32
    }
}
