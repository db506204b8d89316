use crate::scene::*;
use arcade_rules::Points;
use arcade_rules::renewals::*;

fn classic(customers: &[Profile]) -> Round {
    scene(Mode::Classic, customers)
}

#[test]
fn a_customer_is_gone_on_day_30_without_contact() {
    let mut round = classic(&[firm(500)]);
    assert_eq!(wait(&mut round, 29), []);
    let left = Event::Left { customer: 0, reason: Reason::Silence };
    assert_eq!(wait(&mut round, 1), [left, Event::Ended(Outcome::AllGone)]);
    assert_eq!(first(&round).departure, Some(Departure { day: 30, reason: Reason::Silence }));
    assert_refused(&mut round, Command::Tick, Refusal::RoundOver);
}

#[test]
fn a_contact_on_day_29_buys_30_more() {
    let mut round = classic(&[firm(500)]);
    wait(&mut round, 29);
    round.apply(Command::Contact(0)).unwrap();
    assert_eq!(wait(&mut round, 29), []);
    assert_eq!(health(&round, 0), 500);
}

#[test]
fn left_alone_all_are_gone_in_about_five_seconds() {
    for seed in 0..50 {
        let mut round = Round::deal(Mode::Classic, Settings::default(), seed);
        while round.apply(Command::Tick).is_ok() {}
        assert!((28..=30).contains(&round.day()));
    }
}

#[test]
fn three_and_a_half_renews_and_less_does_not() {
    let mut round = classic(&[renewing(350, 2), renewing(349, 2), renewing(1000, 2)]);
    assert_eq!(wait(&mut round, 1), []);
    let events = [
        Event::Renewed { customer: 0, growth: 0 },
        Event::Left { customer: 1, reason: Reason::Unhappy },
        Event::Renewed { customer: 2, growth: 0 },
    ];
    assert_eq!(wait(&mut round, 1), events);
    assert_eq!(first(&round).days_to_renewal, 360);
    assert_refused(&mut round, Command::Contact(1), Refusal::NoSuchCustomer);
    assert_refused(&mut round, Command::Contact(3), Refusal::NoSuchCustomer);
}

#[test]
fn a_boost_gives_three_up_to_ten_and_is_a_contact() {
    for (before, after) in [(0, 300), (699, 999), (701, 1000)] {
        let mut round = classic(&[Profile { days_since_contact: 20, ..firm(before) }]);
        round.apply(Command::Boost(0)).unwrap();
        assert_eq!((health(&round, 0), first(&round).days_since_contact), (after, 0));
    }
}

#[test]
fn boosts_are_two_seconds_apart_whoever_gets_them() {
    let mut round = classic(&[firm(100), firm(100)]);
    round.apply(Command::Boost(0)).unwrap();
    wait(&mut round, 11);
    assert_eq!(round.boost_wait_days(), 1);
    assert_refused(&mut round, Command::Boost(1), Refusal::BoostNotReady);
    wait(&mut round, 1);
    assert_eq!(round.apply(Command::Boost(1)), Ok(vec![Event::Boosted { customer: 1, gain: 300 }]));
}

#[test]
fn drift_covers_its_range_and_no_more() {
    for (kind, least) in [(Kind::Steady, -5), (Kind::Restless, -27), (Kind::Enterprise, -2)] {
        let mut luck = Luck::new(1, 0, kind);
        let drifts: Vec<i32> =
            (0..720).map(|_| luck.next_day(&Settings::default()).drift).collect();
        assert_eq!((drifts.iter().min(), drifts.iter().max()), (Some(&least), Some(&1)));
    }
}

#[test]
fn health_stops_at_both_ends() {
    for (up, down, start) in [(50, 0, 1000), (0, 50, 0)] {
        let mut settings = calm();
        (settings.drift_up, settings.drift_down) = (up, down);
        let steady = Profile { kind: Kind::Steady, ..firm(500) };
        let mut round = Round::open(Mode::Classic, settings, 1, vec![steady]);
        tend(&mut round, 100);
        assert_eq!(health(&round, 0), start);
    }
}

#[test]
fn each_tick_adds_every_active_value_until_tick_720() {
    let mut round = classic(&[firm(500), Profile { value: 25, ..renewing(100, 10) }]);
    tend(&mut round, 719);
    assert_eq!(round.outcome(), None);
    assert_eq!(wait(&mut round, 1).last(), Some(&Event::Ended(Outcome::Survived)));
    assert_eq!(round.score(), Points(100 * 720 + 25 * 10));
    let daily = &round.books().daily_revenue;
    assert_eq!((daily.len(), daily[0], daily[9], daily[10]), (721, 125, 125, 100));
    assert_eq!(round.retained_percent(), 80);
    assert_refused(&mut round, Command::Contact(0), Refusal::RoundOver);
}
