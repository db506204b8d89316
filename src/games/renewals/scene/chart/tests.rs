use super::*;
use arcade_rules::renewals::{Command, Health, Kind, Profile, Settings};

/// Each customer is its value, its days to renewal and its days since contact.
fn chart_of(customers: &[(u32, u32, u32)]) -> (Chart, Round) {
    let profile = |&(value, days_to_renewal, days_since_contact)| Profile {
        firm: 0,
        kind: Kind::Steady,
        value,
        cost: 0,
        health: Health::FULL,
        days_to_renewal,
        days_since_contact,
        need: None,
        need_is_known: false,
    };
    let opening = customers.iter().map(profile).collect();
    let round = Round::open(Mode::Classic, Settings::default(), 1, opening);
    let mut chart = Chart { size: Point::new(304.0, 420.0), ..Chart::default() };
    chart.reset(&round);
    (chart, round)
}

#[test]
fn four_times_the_value_is_four_times_the_area() {
    let (chart, _) = chart_of(&[(25, 90, 5), (100, 180, 5)]);
    assert_eq!(chart.radius(&chart.bubbles[0]), 2.0 * chart.radius(&chart.bubbles[1]));
}

#[test]
fn the_smallest_bubble_has_a_target_of_44_pixels() {
    let (chart, round) = chart_of(&[(10, 180, 10)]);
    let centre = chart.centre(&chart.bubbles[0]);
    let pick = |x| chart.pick(&round, centre + Point::new(x, 0.0), true);
    assert_eq!([-22.0, 22.0, 30.0].map(pick), [Some(0), Some(0), None]);
}

#[test]
fn a_tap_goes_to_the_bubble_that_is_seen_there() {
    let (chart, round) = chart_of(&[(20, 160, 10), (120, 180, 10)]);
    let (large, small) = (chart.centre(&chart.bubbles[0]), chart.centre(&chart.bubbles[1]));
    assert_eq!(chart.pick(&round, small - Point::new(8.0, 0.0), true), Some(0));
    assert_eq!(chart.pick(&round, large + Point::new(6.0, 0.0), true), Some(1));
}

#[test]
fn a_second_tap_on_a_pile_checks_in_with_the_next_customer() {
    let (chart, mut round) = chart_of(&[(50, 180, 10), (60, 180, 10)]);
    let between = chart.centre(&chart.bubbles[0]).towards(chart.centre(&chart.bubbles[1]), 0.5);
    assert_eq!(chart.pick(&round, between, true), Some(0));
    round.apply(Command::Contact(0)).unwrap();
    assert_eq!(chart.pick(&round, between, true), Some(1));
}

#[test]
fn every_face_in_a_pile_is_seen_and_takes_its_own_tap() {
    for (renewal, contact) in [(180, 10), (360, 0), (1, 0), (1, 29)] {
        let (chart, round) =
            chart_of(&[20, 50, 50, 80, 120].map(|value| (value, renewal, contact)));
        for bubble in &chart.bubbles {
            let centre = chart.centre(bubble);
            let covers = |one: &&Bubble| centre.distance(chart.centre(one)) < chart.radius(one);
            assert_eq!(chart.bubbles.iter().filter(covers).count(), 1, "{renewal}, {contact}");
            assert_eq!(chart.pick(&round, centre, false), Some(bubble.customer));
        }
    }
}

#[test]
fn a_bubble_eases_back_to_its_place_once_it_is_alone() {
    let (mut chart, mut round) = chart_of(&[(60, 180, 20), (50, 180, 20)]);
    round.apply(Command::Contact(1)).unwrap();
    chart.follow(&round);
    let aside = [0; 60].map(|_| {
        chart.advance(&round, 16.0);
        chart.bubbles[0].nudge.x.abs()
    });
    assert!(aside[0] > 10.0 && aside[59] < 0.1);
    assert!(aside.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 3.0));
}

#[test]
fn a_bubble_moves_between_days_and_jumps_to_the_left_at_renewal() {
    let (mut chart, mut round) = chart_of(&[(50, 2, 0)]);
    chart.set_speed(6.25);
    let across = [0; 9].map(|_| {
        chart.advance(&round, 40.0);
        if chart.is_day_due(&round) {
            round.apply(Command::Tick).unwrap();
            chart.follow(&round);
        }
        chart.bubbles[0].days_to_renewal
    });
    assert_eq!(across, [1.75, 1.5, 1.25, 1.0, 0.75, 0.5, 0.25, 360.0, 359.75]);
}
