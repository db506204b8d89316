//! A player's progress, with the dates and the daily ceiling that the server holds it to.

use super::{from_json, to_json};
use arcade_protocol::shop::TrailLimits;
use arcade_rules::trail::{Day, Diamonds, Progress, Reward};
use sqlx::{Any, AnyConnection, Executor};
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    pub progress: Progress,
    /// Earned above the ceiling, and not yet paid.
    pub waiting: Diamonds,
    /// The day of contact before `day`. It holds all day, so that the first of a week's queued
    /// claims does not shut out the rest.
    previous_day: Day,
    /// The latest day of contact.
    day: Day,
    paid_today: u32,
}

impl Standing {
    pub fn new(today: Day) -> Self {
        let (progress, waiting) = Default::default();
        Self { progress, waiting, previous_day: today, day: today, paid_today: 0 }
    }

    pub async fn load(
        executor: impl Executor<'_, Database = Any>,
        account: i64,
    ) -> sqlx::Result<Option<Self>> {
        let query = sqlx::query_as::<_, (String, i64, i64, i64, i64)>(
            "SELECT progress, diamonds_waiting, previous_day, day, day_diamonds
             FROM trail_players WHERE account_id = $1",
        );
        let Some(row) = query.bind(account).fetch_optional(executor).await? else {
            return Ok(None);
        };
        let number = |column: i64| u32::try_from(column).map_err(|e| sqlx::Error::Decode(e.into()));
        Ok(Some(Self {
            progress: from_json(&row.0)?,
            waiting: Diamonds(number(row.1)?),
            previous_day: Day(number(row.2)?),
            day: Day(number(row.3)?),
            paid_today: number(row.4)?,
        }))
    }

    /// The account must be locked.
    pub async fn store(&self, connection: &mut AnyConnection, account: i64) -> sqlx::Result<()> {
        sqlx::query(
            "INSERT INTO trail_players
                 (account_id, progress, diamonds_waiting, previous_day, day, day_diamonds)
             VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (account_id) DO UPDATE SET
                 progress = excluded.progress, diamonds_waiting = excluded.diamonds_waiting,
                 previous_day = excluded.previous_day, day = excluded.day,
                 day_diamonds = excluded.day_diamonds",
        )
        .bind(account)
        .bind(to_json(&self.progress)?)
        .bind(i64::from(self.waiting.0))
        .bind(i64::from(self.previous_day.0))
        .bind(i64::from(self.day.0))
        .bind(i64::from(self.paid_today))
        .execute(connection)
        .await
        .map(drop)
    }

    /// The days that a deed which arrives now can have been done on.
    pub fn open_days(&self) -> RangeInclusive<Day> {
        self.previous_day..=self.day
    }

    pub fn limits(&self, ceiling: u32) -> TrailLimits {
        TrailLimits {
            today: self.day,
            first_open_day: self.previous_day,
            diamonds_per_day: Diamonds(ceiling),
            diamonds_left_today: Diamonds(ceiling.saturating_sub(self.paid_today)),
        }
    }

    /// Notes a contact, and pays what has waited. A server whose clock is behind counts into the
    /// later day, and so cannot reset it.
    pub fn meet(&mut self, today: Day, ceiling: u32) {
        if today > self.day {
            let days_away = today.0 - self.day.0 - 1;
            self.pay_up_to(days_away.saturating_mul(ceiling));
            (self.previous_day, self.day, self.paid_today) = (self.day, today, 0);
        }
        self.paid_today += self.pay_up_to(ceiling.saturating_sub(self.paid_today));
    }

    /// Holds back as much of `earned`, which the rules have just granted, as is over the ceiling.
    pub fn hold_to_ceiling(&mut self, earned: Diamonds, ceiling: u32) {
        let paid = earned.0.min(ceiling.saturating_sub(self.paid_today));
        let excess = Diamonds(earned.0 - paid);
        self.paid_today += paid;
        if self.progress.spend(excess).is_ok() {
            self.waiting.0 = self.waiting.0.saturating_add(excess.0);
        }
    }

    /// Gives back diamonds that were spent. They are no earnings, so the ceiling does not apply.
    pub fn refund(&mut self, diamonds: Diamonds) {
        self.progress.grant(Reward { diamonds, power_up: None });
    }

    fn pay_up_to(&mut self, most: u32) -> u32 {
        let paid = self.waiting.0.min(most);
        self.waiting.0 -= paid;
        self.progress.grant(Reward { diamonds: Diamonds(paid), power_up: None });
        paid
    }
}
