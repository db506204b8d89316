//! Deals a fair round from real accounts, however lopsided they are.

use super::Kind::{self, *};
use super::profile::{DEEPEST_START_DAYS, EARLIEST_RENEWAL_DAYS, KNOWN_AT_START, between};
use super::{
    CONTRACT_DAYS, Health, Labels, MAX_CURRENCY_CHARS, MAX_NAME_CHARS, MAX_REVENUE, Mode, Profile,
    Round, STARTING_CUSTOMERS, Settings, Unit,
};
use crate::Dice;
use std::cmp::Reverse;
use std::sync::Arc;

const OWN_STREAM: u32 = 99;
/// Of the largest customer to the smallest, as in a dealt round.
const WIDEST_RATIO: f64 = 9.0;
/// What a dealt round's customers pay a day, on average and at most: in Classic, then in Advanced.
const USUAL_VALUES: [(f64, f64); 2] = [(60.0, 120.0), (70.0, 180.0)];
const LEAST_VALUE: f64 = 15.0;
/// Time for a boost, or for a visit, between one renewal and the next.
const RENEWAL_GAP_DAYS: u32 = 12;
const CONTACT_GAP_DAYS: u32 = 2;
/// From the largest account down, for those with no segment.
const KINDS_BY_RANK: [Kind; STARTING_CUSTOMERS] = [
    Enterprise,
    Enterprise,
    Traditional,
    Demanding,
    Traditional,
    StartUp,
    Demanding,
    Traditional,
    StartUp,
    StartUp,
];

/// What is known of a real customer. The dealer makes up the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnCustomer {
    pub name: String,
    /// In hundredths of the [`Unit`].
    pub revenue: u64,
    pub health: Option<Health>,
    pub days_to_renewal: Option<u32>,
    pub days_since_contact: Option<u32>,
    /// For Advanced.
    pub kind: Option<Kind>,
}

impl Round {
    /// A round with the ten largest of `customers`. `None` if there is nobody.
    pub fn deal_own(
        mode: Mode,
        settings: Settings,
        seed: u32,
        mut customers: Vec<OwnCustomer>,
        mut unit: Unit,
    ) -> Option<Self> {
        customers.sort_by_key(|customer| Reverse(customer.revenue));
        customers.truncate(STARTING_CUSTOMERS);
        let accounts: Vec<(String, u64)> = customers
            .iter()
            .map(|one| {
                (one.name.chars().take(MAX_NAME_CHARS).collect(), one.revenue.clamp(1, MAX_REVENUE))
            })
            .collect();
        let values = values(accounts.iter().map(|&(_, revenue)| revenue as f64).collect(), mode)?;
        let dice = &mut Dice::new(seed, OWN_STREAM);
        let mut portfolio: Vec<Profile> = (0..)
            .zip(customers.iter().zip(values))
            .map(|(rank, (customer, value))| profile(dice, mode, rank, customer, value))
            .collect();
        spread(
            &mut portfolio,
            |one| &mut one.days_to_renewal,
            EARLIEST_RENEWAL_DAYS,
            CONTRACT_DAYS,
            RENEWAL_GAP_DAYS,
        );
        spread(
            &mut portfolio,
            |one| &mut one.days_since_contact,
            0,
            DEEPEST_START_DAYS,
            CONTACT_GAP_DAYS,
        );
        if mode == Mode::Classic {
            make_restless(&mut portfolio, settings.restless_customers as usize);
        }
        unit.currency = unit.currency.chars().take(MAX_CURRENCY_CHARS).collect();
        Some(
            Self::open(mode, settings, seed, portfolio)
                .with_labels(Some(Arc::new(Labels { unit, accounts }))),
        )
    }
}

/// What each pays a day in the game. Square roots keep the order and narrow the gaps.
fn values(mut sizes: Vec<f64>, mode: Mode) -> Option<Vec<u32>> {
    while *sizes.first()? > WIDEST_RATIO * *sizes.last()? {
        sizes.iter_mut().for_each(|size| *size = size.sqrt());
    }
    let (mean, most) = USUAL_VALUES[usize::from(mode == Mode::Advanced)];
    let scale = (mean * sizes.len() as f64 / sizes.iter().sum::<f64>()).min(most / sizes[0]);
    Some(sizes.iter().map(|size| (size * scale + 0.5).max(LEAST_VALUE) as u32).collect())
}

fn profile(
    dice: &mut Dice,
    mode: Mode,
    rank: usize,
    customer: &OwnCustomer,
    value: u32,
) -> Profile {
    let is_advanced = mode == Mode::Advanced;
    let kind = if is_advanced { customer.kind.unwrap_or(KINDS_BY_RANK[rank]) } else { Steady };
    let (least, most) = kind.traits().cost_percent;
    let has_need = is_advanced && (rank < KNOWN_AT_START || dice.chance(50));
    // The dice are rolled even for what is known, so one column does not change the others' draws.
    Profile {
        firm: rank as u32,
        kind,
        value,
        cost: value * between(dice, least.into(), most.into()) / 100,
        health: customer.health.unwrap_or(Health::new(between(dice, 400, 850))),
        days_to_renewal: customer.days_to_renewal.unwrap_or(between(
            dice,
            EARLIEST_RENEWAL_DAYS,
            CONTRACT_DAYS,
        )),
        days_since_contact: customer.days_since_contact.unwrap_or(dice.below(DEEPEST_START_DAYS)),
        need: dice.pick(&kind.traits().needs).copied().filter(|_| has_need),
        need_is_known: has_need && rank < KNOWN_AT_START,
    }
}

/// Keeps the customers' order on one axis, and moves each as little as leaves a `gap` between them.
fn spread(
    portfolio: &mut [Profile],
    days: fn(&mut Profile) -> &mut u32,
    first: u32,
    last: u32,
    gap: u32,
) {
    let mut all: Vec<&mut u32> = portfolio.iter_mut().map(days).collect();
    all.sort_by_key(|days| **days);
    let mut earliest = first;
    for (behind, days) in all.into_iter().rev().enumerate().rev() {
        *days = (*days).max(earliest).min(last - behind as u32 * gap);
        earliest = *days + gap;
    }
}

/// Makes the least healthy restless, at a rate of `restless_in_ten`.
fn make_restless(portfolio: &mut [Profile], restless_in_ten: usize) {
    let count = portfolio.len() * restless_in_ten / STARTING_CUSTOMERS;
    let mut all: Vec<&mut Profile> = portfolio.iter_mut().collect();
    all.sort_by_key(|profile| profile.health);
    all.into_iter().take(count).for_each(|profile| profile.kind = Restless);
}
