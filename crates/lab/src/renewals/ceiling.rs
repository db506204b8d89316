//! Whether any player at all could keep every customer in Classic.
//!
//! No bot can show that. This searches every schedule of boosts for a player who knows all the
//! luck to come, never has to check in, and has only the restless customers to look after, for
//! one renewal each. What that player cannot do, nobody can.

use arcade_rules::renewals::{CONTRACT_DAYS, Health, Kind, Luck, Round};
use std::collections::HashSet;

const TO_RENEW: i32 = Health::LOWEST_YELLOW.hundredths() as i32;
const FULL: i32 = Health::FULL.hundredths() as i32;
/// Some tunings make the search endless. Past this many states it has proved nothing.
const MAX_STATES: usize = 1_000_000;

/// One customer's way to one renewal.
struct Course {
    opening_health: i32,
    /// For each tick up to the renewal.
    drifts: Vec<i32>,
}

/// A point in the search, which runs backwards from the last renewal.
#[derive(Clone, PartialEq, Eq, Hash)]
struct SearchState {
    day: usize,
    /// The health that each customer must have on `day`; 0 when any will do.
    health: Vec<i32>,
    /// How much further back the boost before the one just planned must be.
    wait_days: u32,
}

/// False only if it is certain that somebody leaves `round`, which must be on its first day.
pub fn might_save_everyone(round: &Round) -> bool {
    let settings = round.settings();
    [CONTRACT_DAYS, 0].into_iter().all(|year| {
        let restless = round.active().filter(|(_, customer)| customer.kind == Kind::Restless);
        let courses = restless.map(|(index, customer)| {
            let mut luck = Luck::new(round.seed(), index, customer.kind);
            let ticks = 0..year + customer.days_to_renewal;
            Course {
                opening_health: customer.health.hundredths() as i32,
                drifts: ticks.map(|_| luck.next_day(settings).drift).collect(),
            }
        });
        can_all_renew(&courses.collect::<Vec<_>>(), settings.boost as i32, settings.boost_wait_days)
    })
}

fn can_all_renew(courses: &[Course], boost: i32, wait_days: u32) -> bool {
    let day = courses.iter().map(|course| course.drifts.len()).max().unwrap_or(0);
    let mut open = vec![SearchState { day, health: vec![0; courses.len()], wait_days: 0 }];
    let mut seen = HashSet::new();
    while let Some(state) = open.pop() {
        let renewals_remain = courses.iter().any(|course| course.drifts.len() <= state.day);
        let covered = state.health.iter().zip(courses).all(|(&needed, course)| {
            needed <= if state.day == 0 { course.opening_health } else { 0 }
        });
        if seen.len() > MAX_STATES || covered && (state.day == 0 || !renewals_remain) {
            return true;
        }
        let Some(earlier) = state.a_day_earlier(courses) else { continue };
        let mut choices = Vec::new();
        // A later boost is never worse, so a ready one is held back only for somebody whose
        // renewal the search has yet to reach.
        if earlier.wait_days > 0 || renewals_remain {
            choices.push(earlier.clone());
        }
        if earlier.wait_days == 0 {
            for customer in 0..courses.len() {
                let mut boosted = SearchState { wait_days, ..earlier.clone() };
                boosted.health[customer] = (boosted.health[customer] - boost).max(0);
                choices.push(boosted);
            }
        }
        open.extend(choices.into_iter().filter(|choice| seen.insert(choice.clone())));
    }
    false
}

impl SearchState {
    /// `None` if there is no earlier day, or if somebody would need more than full health on it.
    fn a_day_earlier(&self, courses: &[Course]) -> Option<Self> {
        let day = self.day.checked_sub(1)?;
        let health = self.health.iter().zip(courses).map(|(&needed, course)| {
            let needed = if course.drifts.len() == self.day { TO_RENEW } else { needed };
            let before = if needed > 0 { (needed - course.drifts[day]).max(0) } else { 0 };
            (before <= FULL).then_some(before)
        });
        let health = health.collect::<Option<_>>()?;
        Some(Self { day, health, wait_days: self.wait_days.saturating_sub(1) })
    }
}
