//! Tiny rounds in which nothing happens by chance.

use arcade_rules::renewals::*;

/// The defaults, with no drift and no new needs or messages.
pub fn calm() -> Settings {
    let mut settings = Settings::default();
    settings.drift_up = 0;
    settings.drift_down = 0;
    settings.advanced_drift_down = 0;
    settings.need_drain = 0;
    settings.need_interval_days = 0;
    settings.message_interval_days = 0;
    settings
}

/// Pays 100 a day, costs nothing, and has just renewed.
pub fn firm(health: u32) -> Profile {
    Profile {
        firm: 0,
        kind: Kind::Traditional,
        value: 100,
        cost: 0,
        health: Health::new(health),
        days_to_renewal: 360,
        days_since_contact: 0,
        need: None,
        need_is_known: false,
    }
}

pub fn renewing(health: u32, days_to_renewal: u32) -> Profile {
    Profile { days_to_renewal, ..firm(health) }
}

pub fn hiding(need: Need) -> Profile {
    Profile { need: Some(need), ..firm(400) }
}

pub fn asking(need: Need) -> Profile {
    Profile { need_is_known: true, ..hiding(need) }
}

pub fn scene(mode: Mode, customers: &[Profile]) -> Round {
    Round::open(mode, calm(), 1, customers.to_vec())
}

pub fn advanced(customers: &[Profile]) -> Round {
    scene(Mode::Advanced, customers)
}

pub fn wait(round: &mut Round, days: u32) -> Vec<Event> {
    (0..days).flat_map(|_| round.apply(Command::Tick).unwrap()).collect()
}

/// Waits, checking in on everybody each day.
pub fn tend(round: &mut Round, days: u32) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..days {
        for index in round.active().map(|(index, _)| index).collect::<Vec<_>>() {
            round.apply(Command::Contact(index)).unwrap();
        }
        events.extend(wait(round, 1));
    }
    events
}

/// Does `action` for the first customer, and waits until it ends.
pub fn perform(round: &mut Round, action: Action) -> Vec<Event> {
    round.apply(Command::Act(0, action)).unwrap();
    wait(round, round.settings().terms(action).days)
}

pub fn first(round: &Round) -> &Customer {
    &round.customers()[0]
}

pub fn health(round: &Round, customer: usize) -> u32 {
    round.customers()[customer].health.hundredths()
}

#[track_caller]
pub fn assert_refused(round: &mut Round, command: Command, refusal: Refusal) {
    let before = round.clone();
    assert_eq!(round.apply(command), Err(refusal));
    assert_eq!(*round, before);
}
