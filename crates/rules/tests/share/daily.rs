use crate::rounds::asset;
use arcade_rules::daily::{DAYS, Daily, Date, difficulty, index_of};
use arcade_rules::renewals::Mode;
use arcade_rules::{coin_shooter, renewals, trail};
use std::collections::HashSet;

fn round_of<R: Daily>(date: Date) -> R {
    let index = index_of(date);
    R::daily(index, &R::daily_file(index).map(|file| asset(&file)).unwrap_or_default()).unwrap()
}

fn dates() -> impl Iterator<Item = Date> {
    let first: Date = "2026-12-28".parse().unwrap();
    (0..DAYS as i32).map(move |days| first.plus(days))
}

/// A line for each date: a digest of how each game's round begins.
fn digests() -> String {
    let digest = |text: String| {
        text.bytes().fold(0_u32, |sum, byte| sum.wrapping_mul(131).wrapping_add(byte.into()))
    };
    fn opening<R: Daily>(date: Date) -> String {
        round_of::<R>(date).opening_text()
    }
    let line = |date| {
        let games =
            [opening::<coin_shooter::Round>, opening::<trail::Round>, opening::<renewals::Round>];
        let [shooter, trail, renewals] = games.map(|opening| digest(opening(date)));
        format!("{date} {shooter:08x} {trail:08x} {renewals:08x}\n")
    };
    dates().map(line).collect()
}

/// If a default setting or a dealer must change, give the daily rounds their own copy of the old one.
#[test]
fn every_date_deals_what_it_was_released_with() {
    assert!(digests().lines().eq(include_str!("fixtures/daily-v1.txt").lines()));
}

#[test]
fn no_round_comes_twice_within_a_year() {
    let digests = digests();
    for game in 1..=3 {
        let rounds: HashSet<_> = digests.lines().map(|line| line.split(' ').nth(game)).collect();
        assert!(rounds.len() == DAYS as usize && DAYS >= 366);
    }
}

#[test]
fn any_date_has_a_round_of_its_own_weekday() {
    for text in ["1970-01-01", "2026-12-27", "2027-01-31", "2028-01-24", "9999-12-31"] {
        let date: Date = text.parse().unwrap();
        assert_eq!(index_of(date) % 7, date.weekday(), "{text}");
        assert!(!round_of::<trail::Round>(date).level().id.exists());
    }
}

#[test]
fn a_week_begins_easy_and_has_both_of_renewal_rushs_modes() {
    let week: Vec<Date> = dates().take(7).collect();
    assert_eq!([week[0], week[5]].map(difficulty), [1, 3]);
    let modes = [week[0], week[5]].map(|date| round_of::<renewals::Round>(date).mode());
    assert_eq!(modes, [Mode::Classic, Mode::Advanced]);
}
