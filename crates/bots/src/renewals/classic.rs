//! Whom to boost.

use super::Allows;
use arcade_rules::Dice;
use arcade_rules::renewals::{Command, Customer, GAME_DAYS, Health, Round};
use std::cmp::Reverse;

/// Health given much earlier than this has drained away by the renewal.
const HORIZON_DAYS: u32 = 75;
/// Hundredths of health kept in hand against bad luck.
const SAFETY: i32 = 30;

pub fn at_random(round: &Round, dice: &mut Dice) -> Option<usize> {
    let customers: Vec<usize> = round.active().map(|(index, _)| index).collect();
    dice.pick(&customers).copied()
}

pub fn reddest(round: &Round) -> Option<usize> {
    round.active().min_by_key(|(_, customer)| customer.health).map(|(index, _)| index)
}

/// Plans to save the best payers among those about to renew, as many as there are boosts for,
/// and boosts the nearest of them. With nobody to rescue, it tops up the best payer for its days.
pub fn by_value_and_nearness(round: &Round, allows: Allows) -> Option<usize> {
    if round.boost_wait_days() > 0 {
        return None;
    }
    let mut at_risk: Vec<(usize, &Customer)> = round
        .active()
        .filter(|&(index, _)| allows(Command::Boost(index)))
        .filter(|(_, customer)| round.day() + customer.days_to_renewal <= GAME_DAYS)
        .filter(|(_, customer)| boosts_needed(round, customer) > 0 && has_room(round, customer))
        .collect();
    at_risk.sort_by_key(|(_, customer)| Reverse(customer.value));
    let mut plan: Vec<(usize, &Customer)> = Vec::new();
    for &candidate in at_risk.iter().filter(|(_, one)| one.days_to_renewal <= HORIZON_DAYS) {
        let mut longer = [plan.as_slice(), &[candidate]].concat();
        longer.sort_by_key(|(_, customer)| customer.days_to_renewal);
        if fits(round, &longer) {
            plan = longer;
        }
    }
    let top_up = at_risk
        .iter()
        .filter(|(_, customer)| customer.days_to_renewal > HORIZON_DAYS)
        .max_by_key(|(_, customer)| customer.value * 1000 / customer.days_to_renewal);
    plan.first().or(top_up).map(|&(index, _)| index)
}

fn has_room(round: &Round, customer: &Customer) -> bool {
    customer.health.hundredths() + round.settings().boost / 2 <= Health::FULL.hundredths()
}

fn boosts_needed(round: &Round, customer: &Customer) -> u32 {
    boosts_needed_from(round, customer, 0)
}

/// Health cannot fall below 0, so a customer whose boosts start later may need fewer.
fn boosts_needed_from(round: &Round, customer: &Customer, wait_days: u32) -> u32 {
    let settings = round.settings();
    let two_days_loss = customer.kind.drift_down(settings) as i32 - settings.drift_up as i32;
    let loss = |days: u32| two_days_loss * days as i32 / 2;
    let at_first_boost = (customer.health.hundredths() as i32 - loss(wait_days)).max(0);
    let at_renewal = at_first_boost - loss(customer.days_to_renewal.saturating_sub(wait_days));
    let shortfall = Health::LOWEST_YELLOW.hundredths() as i32 + SAFETY - at_renewal;
    (shortfall.max(0) as u32).div_ceil(settings.boost.max(1))
}

/// Whether everyone in `plan`, taken in order, gets its boosts before its renewal.
fn fits(round: &Round, plan: &[(usize, &Customer)]) -> bool {
    let wait = round.settings().boost_wait_days;
    let mut boosts = 0;
    plan.iter().all(|(_, customer)| {
        boosts += boosts_needed_from(round, customer, boosts * wait);
        boosts.saturating_sub(1) * wait < customer.days_to_renewal
    })
}
