//! Amounts of money, in a dealt round's units or in the player's own.

use crate::platform::text::Text;
use arcade_rules::renewals::{Customer, Round, Unit};

/// Hundredths of `unit`, rounded to a whole number from 100 up.
fn amount(text: &Text, unit: &Unit, hundredths: u64) -> String {
    let figure = if hundredths < 10_000 {
        hundredths as f64 / 100.0
    } else {
        ((hundredths + 50) / 100) as f64
    };
    let gap = if unit.currency.ends_with(|last: char| last.is_ascii_alphabetic()) {
        "\u{a0}"
    } else {
        ""
    };
    [&unit.currency, gap, &text.number(figure)].concat()
}

/// The same, with its month or year.
pub fn rate(text: &Text, unit: &Unit, hundredths: u64) -> String {
    let key = if unit.is_monthly { "renewals.own.monthly" } else { "renewals.own.yearly" };
    text.fill(key, &[("amount", &amount(text, unit, hundredths))])
}

/// Hundredths of whatever money `round` shows.
pub fn money(text: &Text, round: &Round, hundredths: u64) -> String {
    amount(text, round.labels().map_or(&Unit::default(), |labels| &labels.unit), hundredths)
}

/// A daily amount of `customer`'s in a phrase: the first of `keys` in a dealt round, and else the second.
pub fn money_phrase(
    text: &Text,
    round: &Round,
    customer: &Customer,
    daily: u32,
    keys: [&str; 2],
) -> String {
    match round.labels() {
        None => text.count(keys[0], daily),
        Some(labels) => text
            .fill(keys[1], &[("amount", &rate(text, &labels.unit, round.money(customer, daily)))]),
    }
}
