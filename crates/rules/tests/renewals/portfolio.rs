//! Who stays, grows, joins and goes in Advanced, and what that is worth.

use crate::scene::*;
use arcade_rules::Points;
use arcade_rules::renewals::*;

#[test]
fn the_assistant_checks_in_on_day_20_but_not_on_the_red() {
    let mut round = advanced(&[firm(350), firm(349)]);
    let needy = round.customers().iter().map(|one| round.needs_check_in(one));
    assert_eq!(needy.collect::<Vec<_>>(), [false, true]);
    assert_eq!(wait(&mut round, 19), []);
    assert_eq!(wait(&mut round, 1), [Event::Floated { customer: 0 }]);
    assert!(wait(&mut round, 10).contains(&Event::Left { customer: 1, reason: Reason::Silence }));
}

#[test]
fn only_a_green_renewal_grows_and_refers() {
    let start_up = Profile { kind: Kind::StartUp, ..renewing(751, 1) };
    let mut round = advanced(&[renewing(750, 1), renewing(751, 1), start_up]);
    let events = [
        Event::Renewed { customer: 0, growth: 0 },
        Event::Renewed { customer: 1, growth: 25 },
        Event::Referred { customer: 3, by: 1 },
        Event::Renewed { customer: 2, growth: 50 },
        Event::Referred { customer: 4, by: 2 },
    ];
    assert_eq!(wait(&mut round, 1), events);
    assert_eq!((round.retained_percent(), round.net_retained_percent()), (100, 125));
    assert_eq!((health(&round, 3), round.customers()[3].days_to_renewal), (700, 360));
}

#[test]
fn referrals_stop_at_twelve_until_somebody_is_let_go() {
    for (lets_go, ever) in [(false, 12), (true, 13)] {
        let mut round = advanced(&[renewing(900, 1); 11]);
        if lets_go {
            round.apply(Command::LetGo(0)).unwrap();
        }
        wait(&mut round, 1);
        assert_eq!((round.active().count(), round.customers().len()), (12, ever));
    }
}

#[test]
fn the_first_referral_is_the_same_whoever_makes_it_and_whenever() {
    let referral = |customers: [Profile; 2]| {
        let mut round = advanced(&customers);
        wait(&mut round, 9);
        let Customer { firm, kind, value, cost, .. } = round.customers()[2];
        (firm, kind, value, cost)
    };
    assert_eq!(referral([renewing(900, 1), firm(500)]), referral([firm(500), renewing(900, 9)]));
}

#[test]
fn letting_go_costs_an_hour_and_stops_the_loss() {
    let mut round = advanced(&[Profile { cost: 150, ..hiding(Need::Skills) }, firm(500)]);
    wait(&mut round, 10);
    let left = Event::Left { customer: 0, reason: Reason::LetGo };
    assert_eq!(round.apply(Command::LetGo(0)), Ok(vec![left]));
    wait(&mut round, 10);
    assert_eq!((round.score(), round.stock(Resource::Hours)), (Points(1500), 7));
    assert_eq!(first(&round).mind(), Mind::Known(Need::Skills), "the closing screen says why");
    let events = round.apply(Command::LetGo(1)).unwrap();
    assert_eq!(events.last(), Some(&Event::Ended(Outcome::AllGone)));
}

#[test]
fn the_score_is_never_negative() {
    let mut round = advanced(&[Profile { cost: 150, ..firm(500) }]);
    wait(&mut round, 5);
    assert_eq!((round.score(), round.books().costs), (Points(0), 750));
}

#[test]
fn the_end_adds_180_days_of_margin_for_all_but_the_red() {
    let mut round = advanced(&[Profile { cost: 40, ..firm(350) }]);
    wait(&mut round, 719);
    assert_eq!(round.score(), Points(60 * 719));
    wait(&mut round, 1);
    assert_eq!(round.score(), Points(60 * (720 + 180)));
    assert_eq!(advanced(&[firm(350), firm(349)]).goodwill(), 100 * 180);
}
