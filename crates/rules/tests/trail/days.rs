//! The daily streak, under clocks that are right and wrong.

use arcade_rules::trail::{Day, Denial, PowerUp, Progress};

/// Claims on each day in turn, and gives the streak that each was paid at.
fn streaks<const N: usize>(days: [u32; N]) -> [u32; N] {
    let mut progress = Progress::default();
    days.map(|day| {
        progress.claim_daily(Day(day)).unwrap();
        progress.streak(Day(day))
    })
}

#[test]
fn a_streak_pays_more_each_day_and_a_gift_each_week() {
    let mut progress = Progress::default();
    let rewards: Vec<_> = (100..108).map(|day| progress.claim_daily(Day(day)).unwrap()).collect();
    let diamonds: Vec<u32> = rewards.iter().map(|reward| reward.diamonds.0).collect();
    assert_eq!(diamonds, [2, 3, 4, 5, 6, 8, 10, 10]);
    assert_eq!((rewards[6].power_up, rewards[7].power_up), (Some(PowerUp::ExtraThrows), None));
}

#[test]
fn a_date_pays_once_however_often_the_clock_returns_to_it() {
    let mut progress = Progress::default();
    let days = [100, 101, 0, u32::MAX, 99].map(Day);
    for day in days {
        progress.claim_daily(day).unwrap();
    }
    let before = progress.clone();
    assert_eq!(days.map(|day| progress.claim_daily(day)), [Err(Denial::AlreadyPaid); 5]);
    assert_eq!(progress, before);
}

#[test]
fn a_missed_day_starts_the_streak_again() {
    assert_eq!(streaks([100, 101, 103, 104]), [1, 2, 1, 2]);
}

#[test]
fn a_clock_that_is_set_back_or_reset_keeps_the_streak() {
    assert_eq!(streaks([100, 101, 90, 102]), [1, 2, 2, 3]);
    assert_eq!(streaks([100, 101, 0, 1, 104]), [1, 2, 2, 3, 5]);
}

#[test]
fn a_clock_that_was_far_ahead_locks_nobody_out() {
    assert_eq!(streaks([100, 101, 9000, 102, 103]), [1, 2, 1, 3, 4]);
    assert_eq!(streaks([100, 101, 9000, 103]), [1, 2, 1, 4]);
}
