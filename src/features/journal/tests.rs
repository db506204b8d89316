use super::streak::streak;
use super::{Answer, DAILIES, Journal, STREAK};
use crate::components::featured::Count;
use arcade_protocol::config::DailyReward;
use arcade_protocol::daily::{Counter, DailyResult, DailyRound, JournalReply};
use arcade_protocol::json;
use arcade_rules::daily::Date;
use arcade_rules::{Dice, Points};

/// Day 0 is a Monday.
fn day(number: i32) -> Date {
    "2027-01-04".parse::<Date>().unwrap().plus(number)
}

fn streak_of(played: &[i32], today: i32) -> u32 {
    streak(&played.iter().copied().map(day).collect::<Vec<_>>(), &[], day(today))
}

fn round(number: i32, player: Option<&str>) -> DailyRound {
    let player = player.map(Into::into);
    DailyRound { game: "trail".into(), date: day(number), moves: "g52".into(), player }
}

#[test]
fn a_streak_forgives_one_day_a_week_and_waits_for_today() {
    assert_eq!([3, 4, 5, 6].map(|today| streak_of(&[0, 1, 2, 3], today)), [4, 4, 4, 0]);
    assert_eq!(streak_of(&[0, 1, 3, 4, 5, 6, 7, 8, 10], 10), 9);
    assert_eq!(streak_of(&[0, 2, 4, 5], 5), 3);
    assert_eq!(streak_of(&[4, 5, 8], 8), 3, "a Sunday and a Monday are in two weeks");
    assert_eq!(streak_of(&[], 0), 0);
}

#[test]
fn a_streak_survives_a_flight_either_way_and_summer_time() {
    let fly = |plays: &[(i32, i32)], today| {
        let mut journal = Journal::default();
        for &(number, zone) in plays {
            journal.finish_on_time(&round(number, None), Points(1), zone);
        }
        journal.streak(day(today))
    };
    // Wednesday is forgiven, and Friday never came.
    assert_eq!(fly(&[(0, -480), (1, -480), (3, -480), (5, 780)], 5), 4);
    assert_eq!(fly(&[(0, 0), (1, 0), (3, 0), (5, 60)], 5), 2);
    assert_eq!(fly(&[(0, 780), (1, 780), (2, 780)], 1), 3);
    assert_eq!(fly(&[(0, 0), (1, 60), (2, 60), (3, 0)], 3), 4);
}

#[test]
fn a_streak_is_whole_again_when_a_wrong_clock_is_put_right() {
    for wrong in [-6000, -20, 12, 400] {
        let played = [0, 1, 2, wrong, wrong + 1, wrong + 2];
        assert_eq!(streak_of(&played, 6), 6, "{wrong}");
        assert_eq!(streak_of(&[&played[..], &[6, 7]].concat(), 7), 8, "{wrong}");
    }
    assert_eq!(streak_of(&[0, 1, 2, 400], 3), 3, "a wrong day adds none that was not missed");
}

#[test]
fn with_a_true_clock_a_streak_ends_at_the_second_miss_of_a_week() {
    for seed in 0..500 {
        let mut dice = Dice::new(seed, 0);
        let played: Vec<i32> = (0..40).filter(|_| dice.chance(85)).collect();
        let missed: Vec<i32> = (-7..39).filter(|day| !played.contains(day)).collect();
        let end =
            missed.windows(2).rev().find(|pair| pair[0].div_euclid(7) == pair[1].div_euclid(7));
        let expected = played.iter().filter(|&&day| day > end.unwrap()[0]).count();
        assert_eq!(streak_of(&played, 39) as usize, expected, "{played:?}");
    }
}

#[test]
fn only_a_players_first_finish_on_the_day_is_sent() {
    let mut journal = Journal::default();
    journal.finish_try("trail", day(-3), Points(900));
    journal.finish_on_time(&round(-1, None), Points(5), 0);
    for score in [300, 700, 500] {
        journal.begin_try("trail", day(0));
        journal.finish_on_time(&round(0, Some("p")), Points(score), 0);
    }
    assert_eq!(journal.pending, [round(0, Some("p"))]);
    let entry = journal.entry("trail", day(0));
    assert_eq!((entry.tries, entry.best, journal.streak(day(0))), (3, Some(Points(700)), 2));
    journal.settle(&round(0, None), Answer::DayNotOpen);
    journal.finish_on_time(&round(0, Some("p")), Points(1), 0);
    assert_eq!(journal.pending, []);
}

#[test]
fn another_devices_days_join_the_streak_and_fill_no_gap() {
    let mut journal = Journal::default();
    [0, 5, 6].into_iter().for_each(|day| journal.finish_on_time(&round(day, None), Points(1), 0));
    let result =
        |number| DailyResult { game: "renewals".into(), date: day(number), score: Points(9) };
    let counters = vec![Counter { name: STREAK.into(), value: 30 }];
    let reply = JournalReply { counters, results: [-9, -8, -7, 4].map(result).into(), cursor: 4 };
    journal.merge_reply(&reply, day(6));
    assert_eq!(
        [journal.streak(day(6)), journal.counter(STREAK), journal.counter(DAILIES)],
        [3, 30, 7]
    );
    assert!(journal.entry("renewals", day(4)).is_on_time);
}

#[test]
fn a_round_is_counted_once() {
    let mut journal = Journal::default();
    for digest in [1, 2, 1] {
        journal.count_once(digest, &[Count::Add("wins", 1), Count::AtLeast("best", 10 / digest)]);
    }
    assert_eq!([journal.counter("wins"), journal.counter("best")], [2, 10]);
}

#[test]
fn a_journal_of_version_1_opens_whole() {
    let journal: Journal =
        json::parse(include_str!("../../../tests/fixtures/journal-v1.json")).unwrap();
    let entry = journal.entry("trail", day(0));
    assert_eq!((entry.tries, entry.best, entry.is_on_time), (2, Some(Points(1200)), true));
    assert_eq!(entry.answer, Some(Answer::Counted(DailyReward { coins: 0, diamonds: 3 })));
    assert_eq!((journal.streak(day(4)), journal.counter("shared"), journal.cursor), (2, 1, 1));
    assert_eq!(journal.pending, [round(3, Some("p"))]);
}

#[test]
fn a_journal_of_version_1_keeps_side_rounds_places_and_a_deferred_reward() {
    let journal: Journal =
        json::parse(include_str!("../../../tests/fixtures/journal-v1-places.json")).unwrap();
    let place = journal.places.find("trail", 12345, day(1));
    assert_eq!((place.number, place.began), (2, day(0)));
    let deferred = Answer::Deferred(DailyReward { coins: 4, diamonds: 0 });
    assert_eq!(journal.entry("trail", day(0)).answer, Some(deferred));
}
