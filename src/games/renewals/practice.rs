//! A slow round of Classic with three customers, which counts for nothing and cannot be lost.

use arcade_rules::renewals::{Health, Kind, Mode, Profile, Round, Settings};

/// A dealt round has ten customers and a player's own has labels, so no other round looks like this.
const SEED: u32 = u32::MAX;
const DAYS_A_SECOND: u32 = 2;
/// Each one's value, health, days to renewal and days since contact.
const CUSTOMERS: [[u32; 4]; 3] = [[100, 850, 330, 10], [80, 250, 240, 5], [60, 600, 150, 0]];

pub fn round(mut settings: Settings) -> Round {
    settings.classic_speed = DAYS_A_SECOND;
    let profile =
        |(firm, [value, health, days_to_renewal, days_since_contact]): (u32, [u32; 4])| Profile {
            firm,
            kind: Kind::Steady,
            value,
            cost: 0,
            health: Health::new(health),
            days_to_renewal,
            days_since_contact,
            need: None,
            need_is_known: false,
        };
    Round::open(Mode::Classic, settings, SEED, (0..).zip(CUSTOMERS).map(profile).collect())
}

pub fn is_practice(round: &Round) -> bool {
    round.seed() == SEED && round.customers().len() == CUSTOMERS.len() && round.labels().is_none()
}
