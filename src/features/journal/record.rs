//! The journal as it is stored, and what changes it.

use super::places::Places;
use super::streak::streak;
use crate::components::featured::Count;
use crate::shell::slot::Saved;
use arcade_protocol::config::DailyReward;
use arcade_protocol::daily::{Counter, DailyRound, JournalReply, raise};
use arcade_rules::Points;
use arcade_rules::daily::Date;
use serde::{Deserialize, Serialize};

pub const DAILIES: &str = "daily_days";
pub const STREAK: &str = "streak";

/// Beyond these, the oldest go. The server takes no round from further back than 90 days.
const MAX_ENTRIES: usize = 600;
const MAX_DAYS: usize = 2000;
const MAX_PENDING: usize = 300;
const MAX_COUNTED: usize = 30;
/// A move east by this much may have cost a date, or most of one.
const JOURNEY_MINUTES: i32 = 180;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Journal {
    entries: Vec<Entry>,
    /// The dates whose round was finished on the day, in the order of playing.
    days: Vec<Date>,
    /// Dates that were lost to travel.
    excused: Vec<Date>,
    /// Minutes east of UTC, at the latest of `days`.
    zone: Option<i32>,
    pub counters: Vec<Counter>,
    /// Digests of the latest rounds that were counted, so that a reload counts none again.
    counted: Vec<u32>,
    /// Rounds that the server has not answered for.
    pub pending: Vec<DailyRound>,
    /// How many of the server's results are here.
    pub cursor: u32,
    #[serde(skip_serializing_if = "Places::is_empty")]
    pub places: Places,
}

impl Saved for Journal {
    const VERSION: u32 = 1;
}

/// One game's round for one date.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    game: String,
    date: Date,
    pub tries: u32,
    /// Once a try has been finished.
    pub best: Option<Points>,
    /// A try was finished on the day itself.
    pub is_on_time: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<Answer>,
}

/// What the server made of the first try that was finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Counted(DailyReward),
    /// Counted, but a daily ceiling leaves some of the reward for a later day.
    Deferred(DailyReward),
    DayNotOpen,
    Refused,
}

fn keep_latest<T>(items: &mut Vec<T>, most: usize) {
    items.drain(..items.len().saturating_sub(most));
}

impl Journal {
    pub fn entry(&self, game: &str, date: Date) -> Entry {
        let found = self.entries.iter().find(|entry| entry.game == game && entry.date == date);
        found.cloned().unwrap_or_default()
    }

    pub fn is_pending(&self, game: &str, date: Date) -> bool {
        self.pending.iter().any(|round| round.game == game && round.date == date)
    }

    pub fn streak(&self, today: Date) -> u32 {
        streak(&self.days, &self.excused, today)
    }

    pub fn days_played(&self) -> u32 {
        self.days.len() as u32
    }

    pub fn counter(&self, name: &str) -> u32 {
        self.counters.iter().find(|counter| counter.name == name).map_or(0, |counter| counter.value)
    }

    pub fn count(&mut self, counts: &[Count]) {
        for &count in counts {
            let (name, value) = match count {
                Count::Add(name, amount) => (name, self.counter(name).saturating_add(amount)),
                Count::AtLeast(name, value) => (name, value),
            };
            raise(&mut self.counters, name, value);
        }
    }

    /// Counts the round with this digest, unless it has been.
    pub fn count_once(&mut self, digest: u32, counts: &[Count]) {
        if !self.counted.contains(&digest) {
            self.counted.push(digest);
            keep_latest(&mut self.counted, MAX_COUNTED);
            self.count(counts);
        }
    }

    pub fn begin_try(&mut self, game: &str, date: Date) {
        let entry = self.entry_mut(game, date);
        entry.tries = entry.tries.saturating_add(1);
    }

    /// A try of a round from the archive.
    pub fn finish_try(&mut self, game: &str, date: Date, score: Points) {
        let entry = self.entry_mut(game, date);
        (entry.tries, entry.best) = (entry.tries.max(1), entry.best.max(Some(score)));
    }

    /// A try that was begun on its own day. `zone` is in minutes east of UTC. Only the day's first
    /// is queued for the server, and only if `round` names a player.
    pub fn finish_on_time(&mut self, round: &DailyRound, score: Points, zone: i32) {
        let date = round.date;
        self.finish_try(&round.game, date, score);
        let was_on_time =
            std::mem::replace(&mut self.entry_mut(&round.game, date).is_on_time, true);
        if !was_on_time && round.player.is_some() {
            self.pending.push(round.clone());
            keep_latest(&mut self.pending, MAX_PENDING);
        }
        if !self.days.contains(&date) {
            if self
                .zone
                .replace(zone)
                .is_some_and(|earlier| zone.saturating_sub(earlier) >= JOURNEY_MINUTES)
            {
                self.excused.push(date.plus(-1));
            }
            self.days.push(date);
            keep_latest(&mut self.days, MAX_DAYS);
        }
        self.count_days(date);
    }

    pub fn settle(&mut self, round: &DailyRound, answer: Answer) {
        self.pending.retain(|other| (&other.game, other.date) != (&round.game, round.date));
        self.entry_mut(&round.game, round.date).answer = Some(answer);
    }

    /// Takes in what the player has done on other devices.
    pub fn merge_reply(&mut self, reply: &JournalReply, today: Date) {
        for result in &reply.results {
            self.finish_try(&result.game, result.date, result.score);
            self.entry_mut(&result.game, result.date).is_on_time = true;
            self.insert_day(result.date);
        }
        self.raise_all(&reply.counters);
        self.cursor = reply.cursor;
        self.count_days(today);
    }

    /// Takes over a guest's streak and counters. A guest's rounds were never sent, so each can still
    /// be played to count.
    pub fn merge_guest(&mut self, guest: &Self, today: Date) {
        guest.days.iter().for_each(|&date| self.insert_day(date));
        self.excused.extend(&guest.excused);
        self.raise_all(&guest.counters);
        self.count_days(today);
    }

    fn raise_all(&mut self, counters: &[Counter]) {
        counters.iter().for_each(|counter| raise(&mut self.counters, &counter.name, counter.value));
    }

    /// In its place by date, since a day out of order is taken for a wrong clock.
    fn insert_day(&mut self, date: Date) {
        if !self.days.contains(&date) {
            self.days.insert(self.days.iter().take_while(|&&earlier| earlier < date).count(), date);
        }
    }

    fn count_days(&mut self, today: Date) {
        self.count(&[
            Count::AtLeast(DAILIES, self.days_played()),
            Count::AtLeast(STREAK, self.streak(today)),
        ]);
    }

    fn entry_mut(&mut self, game: &str, date: Date) -> &mut Entry {
        let place = self.entries.iter().position(|entry| entry.game == game && entry.date == date);
        let place = place.unwrap_or_else(|| {
            self.entries.push(Entry { game: game.into(), date, ..Entry::default() });
            keep_latest(&mut self.entries, MAX_ENTRIES);
            self.entries.len() - 1
        });
        &mut self.entries[place]
    }
}
