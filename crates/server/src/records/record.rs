//! What is kept of one visitor: enough to count each visit once, and to know who has come back.

use super::sums::{Sums, metric};
use arcade_protocol::records::{Ending, Visit};
use arcade_rules::share::Shared;
use arcade_rules::trail::{self, LEVEL_COUNT};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

const VERSION: u32 = 1;
pub const WEEK_DAYS: i64 = 7;
/// An older visit is not counted.
pub const MAX_AGE_DAYS: i64 = 30;
/// A visit is remembered while its week can still gain another.
const REMEMBERED_DAYS: i64 = MAX_AGE_DAYS + WEEK_DAYS;
const MAX_VISITS: usize = 400;
/// So that one false report cannot swamp an experiment.
const MAX_COINS: i64 = 100_000;

pub const STEPS: [&str; 5] = [
    "Opened the game",
    "Finished a round",
    "Won a level",
    "Won while signed in",
    "Bought a voucher",
];

#[derive(Debug, Serialize, Deserialize)]
pub struct Record {
    version: u32,
    first_day: Option<i64>,
    /// The recent ones, by id.
    visits: BTreeMap<String, Counted>,
    /// The first day of each variant.
    shown: BTreeMap<String, i64>,
    trail: Option<Trail>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Counted {
    day: i64,
    variant: Option<String>,
    rounds: usize,
    coins: u32,
}

#[derive(Debug, Serialize, Deserialize)]
struct Trail {
    first_day: i64,
    /// The furthest of [`STEPS`].
    step: usize,
    /// The latest day of play, and the highest level on it.
    stop: Option<(i64, u32)>,
}

impl Default for Record {
    fn default() -> Self {
        Self {
            version: VERSION,
            first_day: None,
            visits: BTreeMap::new(),
            shown: BTreeMap::new(),
            trail: None,
        }
    }
}

impl Record {
    pub fn last_day(&self) -> Option<i64> {
        self.visits.values().map(|visit| visit.day).max()
    }

    /// Takes in what is new in `visits`, each with its day, and adds the difference to `sums`.
    pub fn take(
        &mut self,
        visits: &[(i64, Visit)],
        is_signed_in: bool,
        today: i64,
        sums: &mut Sums,
    ) {
        self.visits.retain(|_, visit| visit.day >= today - REMEMBERED_DAYS);
        // A late visit can move a first day, so the visitor is taken out of the sums and put back.
        self.count(-1, sums);
        for (day, visit) in visits {
            if self.visits.len() < MAX_VISITS || self.visits.contains_key(&visit.id) {
                self.take_visit(*day, visit, is_signed_in, sums);
            }
        }
        self.count(1, sums);
    }

    fn take_visit(&mut self, day: i64, visit: &Visit, is_signed_in: bool, sums: &mut Sums) {
        let counted = self.visits.entry(visit.id.clone()).or_insert_with(|| {
            sums.add(metric::VISITS, "", day, (!visit.continues).into());
            Counted { day, variant: visit.variant.clone(), rounds: 0, coins: 0 }
        });
        let (day, is_trail) = (counted.day, visit.game == trail::Round::NAME);
        for round in visit.rounds.iter().skip(counted.rounds) {
            let kind = if round.end == Ending::Quit {
                metric::ROUNDS_ABANDONED
            } else {
                metric::ROUNDS_FINISHED
            };
            sums.add(kind, "", day, 1);
            if is_trail && is_level(round.level) {
                sums.add(metric::LEVEL_ROUNDS, round.level, day, 1);
                sums.add(metric::LEVEL_WINS, round.level, day, (round.end == Ending::Won).into());
            }
        }
        counted.rounds = counted.rounds.max(visit.rounds.len());
        counted.coins = counted.coins.max(visit.coins);
        if let Some(variant) = counted.variant.clone() {
            let first = self.shown.entry(variant).or_insert(day);
            *first = day.min(*first);
        }
        self.first_day = Some(self.first_day.map_or(day, |first| first.min(day)));
        if is_trail {
            self.trail.get_or_insert(Trail { first_day: day, step: 0, stop: None }).take(
                day,
                visit,
                is_signed_in,
            );
        }
    }

    /// Adds all that counts this visitor as one person, `sign` times.
    fn count(&self, sign: i64, sums: &mut Sums) {
        let Some(first_day) = self.first_day else { return };
        let days: BTreeSet<i64> = self.visits.values().map(|visit| visit.day).collect();
        let mondays: BTreeSet<i64> = days.iter().copied().map(monday_of).collect();
        let came_on = |day| sign * i64::from(days.contains(&day));
        days.iter().for_each(|&day| sums.add(metric::PLAYERS, "", day, sign));
        mondays.iter().for_each(|&day| sums.add(metric::WEEKLY_PLAYERS, "", day, sign));
        sums.add(metric::NEW_PLAYERS, "", first_day, sign);
        sums.add(metric::BACK_ON_DAY_1, "", first_day, came_on(first_day + 1));
        sums.add(metric::BACK_ON_DAY_7, "", first_day, came_on(first_day + 7));
        for (variant, &day) in &self.shown {
            sums.add(metric::SHOWN, variant, day, sign);
            sums.add(metric::SHOWN_BACK, variant, day, came_on(day + 1));
            let week = self.visits.values().filter(|visit| {
                visit.variant.as_ref() == Some(variant) && visit.day < day + WEEK_DAYS
            });
            let rounds = week.clone().map(|visit| visit.rounds as i64).sum();
            let coins = week.map(|visit| i64::from(visit.coins)).sum::<i64>().min(MAX_COINS);
            for ([total, squared], value) in
                [(metric::SHOWN_ROUNDS, rounds), (metric::SHOWN_COINS, coins)]
            {
                sums.add(total, variant, day, sign * value);
                sums.add(squared, variant, day, sign * value * value);
            }
        }
        if let Some(Trail { first_day, step, stop }) = self.trail {
            (0..=step).for_each(|step| sums.add(metric::STEP, step, first_day, sign));
            stop.inspect(|&(day, level)| sums.add(metric::LEVEL_STOPS, level, day, sign));
        }
    }
}

impl Trail {
    fn take(&mut self, day: i64, visit: &Visit, is_signed_in: bool) {
        let has_won = visit.rounds.iter().any(|round| round.end == Ending::Won);
        let has_finished = visit.rounds.iter().any(|round| round.end != Ending::Quit);
        let reached = [
            true,
            has_finished,
            has_won,
            has_won && is_signed_in,
            visit.has_redeemed && is_signed_in,
        ];
        self.step = self.step.max(reached.iter().rposition(|&is_reached| is_reached).unwrap_or(0));
        self.first_day = self.first_day.min(day);
        let levels = visit.rounds.iter().map(|round| round.level).chain(visit.level);
        self.stop =
            self.stop.max(levels.filter(|&level| is_level(level)).max().map(|level| (day, level)));
    }
}

fn is_level(number: u32) -> bool {
    (1..=LEVEL_COUNT).contains(&number)
}

/// Day 0 was a Thursday.
pub fn monday_of(day: i64) -> i64 {
    day - (day + 3).rem_euclid(WEEK_DAYS)
}
