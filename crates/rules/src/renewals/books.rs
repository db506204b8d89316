use super::Round;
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

    /// How much of the opening revenue is still here, without growth or referrals.
    pub fn retained_percent(&self) -> u32 {
        let opening = self.opening.iter().zip(&self.customers);
        let kept = opening.filter(|(_, now)| now.is_active()).map(|(then, _)| then.value);
        self.percent_of_opening(kept.sum())
    }

    /// What the opening customers pay now against what they paid then, so with their growth.
    pub fn net_retained_percent(&self) -> u32 {
        let kept = self.active().filter(|&(index, _)| index < self.opening.len());
        self.percent_of_opening(kept.map(|(_, customer)| customer.value).sum())
    }

    fn percent_of_opening(&self, revenue: u32) -> u32 {
        revenue * 100 / self.books.daily_revenue.first().map_or(1, |&opening| opening.max(1))
    }
}
