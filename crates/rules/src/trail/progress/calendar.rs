//! The days on which a player has played.
//!
//! A device's clock can say anything, so there is no "latest day" for a wrong clock to
//! push out of reach: each date keeps its own entry, and pays once.

use super::Reward;
use crate::trail::{PowerUp, Tally};
use serde::{Deserialize, Serialize};

/// What the first seven days in a row pay. Every later day pays as the seventh.
pub const STREAK_REWARDS: [Reward; 7] = [
    Reward::new(2, None),
    Reward::new(3, None),
    Reward::new(4, None),
    Reward::new(5, None),
    Reward::new(6, None),
    Reward::new(8, None),
    Reward::new(10, None),
];
/// What every seventh day in a row adds.
const WEEKLY_GIFT: PowerUp = PowerUp::ExtraThrows;
/// So many of the latest entries are never forgotten, whatever a wrong clock says that the date is.
const ALWAYS_KEPT: usize = 8;

/// A date, as days since 1 January 1970 in the caller's time zone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(maximum = 4_294_967_295_u32))]
#[cfg_attr(feature = "openapi", schema(description = "Days since 1970 began."))]
#[serde(transparent)]
pub struct Day(pub u32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Entry {
    day: Day,
    /// The streak that this day's reward was paid at, or 0 while it is unpaid.
    pub streak: u32,
    pub tally: Tally,
    /// A bit for each daily mission that was paid.
    pub paid: u32,
}

/// Paid days are in the order in which they were claimed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Calendar(Vec<Entry>);

impl Calendar {
    pub fn entry(&self, day: Day) -> Entry {
        let known = self.0.iter().rfind(|entry| entry.day == day);
        known.copied().unwrap_or(Entry { day, ..Entry::default() })
    }

    pub fn store(&mut self, new: Entry) {
        match self.0.iter_mut().rfind(|entry| entry.day == new.day) {
            Some(entry) => *entry = new,
            None => self.0.push(new),
        }
    }

    pub fn forget_before(&mut self, first: Day) -> Option<Day> {
        let (mut left, mut latest) = (self.0.len(), None);
        self.0.retain(|entry| {
            left -= 1;
            let is_kept = left < ALWAYS_KEPT || entry.day >= first;
            latest = latest.max((!is_kept).then_some(entry.day));
            is_kept
        });
        latest
    }

    /// The streak that `today` was paid at, or would be.
    pub fn streak(&self, today: Day) -> u32 {
        let mut streak = 1;
        let claims = self.0.iter().rev().filter(|entry| entry.streak > 0);
        for (claims_since, claim) in (0..).zip(claims) {
            match today.0.checked_sub(claim.day.0) {
                Some(0) => return claim.streak,
                // Claims made under a wrong date stand in for the days that seem to be missed.
                Some(days) if days <= claims_since + 1 => {
                    streak = streak.max(claim.streak.saturating_add(days));
                }
                // The clock went back, which is no missed day.
                None if claims_since == 0 => streak = claim.streak,
                _ => {}
            }
        }
        streak
    }

    /// What `today` pays, unless it has paid.
    pub fn reward(&self, today: Day) -> Option<Reward> {
        let (streak, week) = (self.streak(today) as usize, STREAK_REWARDS.len());
        let power_up = streak.is_multiple_of(week).then_some(WEEKLY_GIFT);
        let reward = Reward { power_up, ..STREAK_REWARDS[streak.clamp(1, week) - 1] };
        (self.entry(today).streak == 0).then_some(reward)
    }

    pub fn mark_paid(&mut self, today: Day) {
        let entry = Entry { streak: self.streak(today), ..self.entry(today) };
        self.0.retain(|entry| entry.day != today);
        self.0.push(entry);
    }
}
