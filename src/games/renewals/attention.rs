//! Which customers need the player's attention.

use arcade_rules::renewals::{Customer, Mind, Mode, Round};

/// Nearer the top than this, a tap in Advanced opens the actions even of one who needs check-ins.
const CHECK_IN_DAYS: u32 = 5;
/// From here down, a customer who needs a check-in is in danger.
pub const DANGER_DAYS: u32 = 22;

/// In Advanced, whether a tap on `customer` is a check-in and no more.
pub fn awaits_check_in(round: &Round, customer: &Customer) -> bool {
    round.mode() == Mode::Advanced
        && round.needs_check_in(customer)
        && customer.days_since_contact >= CHECK_IN_DAYS
}

/// Whether a tap on this customer opens its actions.
pub fn opens_actions(round: &Round, index: usize) -> bool {
    let customer = round.customers().get(index).filter(|customer| customer.is_active());
    round.mode() == Mode::Advanced && customer.is_some_and(|one| !awaits_check_in(round, one))
}

/// Who will be lost first unless the player gets in touch.
pub fn deepest(round: &Round) -> Option<(usize, &Customer)> {
    let sinking = round.active().filter(|(_, customer)| round.needs_check_in(customer));
    sinking.max_by_key(|(_, customer)| customer.days_since_contact)
}

/// Where a new player's first tap does most good.
pub fn first_to_tap(round: &Round) -> Option<&Customer> {
    let is_advanced = round.mode() == Mode::Advanced;
    let customers = round.active().map(|(_, customer)| customer);
    customers.max_by_key(|one| (is_advanced && one.mind() != Mind::Content, one.days_since_contact))
}

/// The next customer across the chart, and round again from its other edge.
pub fn neighbour(round: &Round, chosen: Option<usize>, is_rightward: bool) -> Option<usize> {
    let place = |index: usize| round.customers()[index].days_to_renewal << 8 | index as u32;
    let from = chosen.map_or(0, place);
    let gap = |&index: &usize| {
        let leftward = place(index).wrapping_sub(from);
        if is_rightward { leftward.wrapping_neg() } else { leftward }.wrapping_sub(1)
    };
    round.active().map(|(index, _)| index).min_by_key(gap)
}
