//! A player's progress, with the dates and the daily ceiling that the server holds it to.

use super::stored_progress::{self, Record};
use crate::Timestamp;
use crate::clock::is_current_day;
use crate::database::from_integer;
use crate::settings::TrailSettings;
use arcade_protocol::shop::{MAX_CLAIM_AGE_DAYS, TrailLimits};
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
    record: Record,
}

impl Standing {
    /// A player with nothing stored begins `today`.
    pub async fn load_or_new(
        connection: &mut AnyConnection,
        account: i64,
        today: Day,
    ) -> sqlx::Result<Self> {
        Ok(Self::load(connection, account).await?.unwrap_or_else(|| {
            let (progress, waiting, record) = Default::default();
            Self { progress, waiting, previous_day: today, day: today, paid_today: 0, record }
        }))
    }

    pub async fn load(
        executor: impl Executor<'_, Database = Any>,
        account: i64,
    ) -> sqlx::Result<Option<Self>> {
        let query = sqlx::query_as::<_, (String, i64, i64, i64, i64, Option<String>)>(
            "SELECT progress, diamonds_waiting, previous_day, day, day_diamonds,
                    (SELECT string_agg(wins, ',' ORDER BY block) FROM trail_wins WHERE account_id = $1)
             FROM trail_players WHERE account_id = $1",
        );
        let Some(row) = query.bind(account).fetch_optional(executor).await? else {
            return Ok(None);
        };
        let (progress, record) = stored_progress::read(&row.0, &row.5.unwrap_or_default())?;
        Ok(Some(Self {
            progress,
            record,
            waiting: Diamonds(from_integer(row.1)?),
            previous_day: Day(from_integer(row.2)?),
            day: Day(from_integer(row.3)?),
            paid_today: from_integer(row.4)?,
        }))
    }

    /// The account must be locked.
    pub async fn store(&self, connection: &mut AnyConnection, account: i64) -> sqlx::Result<()> {
        let progress = self.progress.clone();
        let progress = stored_progress::write(connection, account, progress, &self.record).await?;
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
        .bind(progress)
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
        let oldest = Day(self.day.0.saturating_sub(MAX_CLAIM_AGE_DAYS));
        // A clock that was behind has moved the last contact back, over days that now look unpaid.
        let forgotten = self.record.last_forgotten_day.filter(|&day| day < self.day);
        self.previous_day.max(oldest).max(forgotten.map_or(oldest, |day| Day(day.0 + 1)))..=self.day
    }

    pub fn limits(&self, ceiling: u32) -> TrailLimits {
        TrailLimits {
            today: self.day,
            first_open_day: *self.open_days().start(),
            diamonds_per_day: Diamonds(ceiling),
            diamonds_left_today: Diamonds(ceiling.saturating_sub(self.paid_today)),
        }
    }

    /// Also pays what has waited, and forgets the days that have closed.
    pub fn record_contact(&mut self, today: Day, ceiling: u32) {
        if today > self.day {
            let days_away = today.0 - self.day.0 - 1;
            self.pay_up_to(days_away.saturating_mul(ceiling));
            (self.previous_day, self.day, self.paid_today) = (self.day, today, 0);
        } else if !is_current_day(self.day.0.into(), today.0.into()) {
            (self.previous_day, self.day, self.paid_today) =
                (self.previous_day.min(today), today, 0);
        }
        let forgotten = self.progress.forget_days_before(*self.open_days().start());
        self.record.last_forgotten_day = self.record.last_forgotten_day.max(forgotten);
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

    /// For a refund or a credit, which are not earnings.
    pub fn add_without_ceiling(&mut self, diamonds: Diamonds) {
        self.progress.grant(Reward { diamonds, power_up: None });
    }

    fn pay_up_to(&mut self, most: u32) -> u32 {
        let paid = self.waiting.0.min(most);
        self.waiting.0 -= paid;
        self.progress.grant(Reward { diamonds: Diamonds(paid), power_up: None });
        paid
    }
}

/// Pays diamonds that were earned outside the trail, within its ceiling. The account must be locked.
/// Says whether any are over today's ceiling.
pub(crate) async fn pay_diamonds(
    connection: &mut AnyConnection,
    account: i64,
    diamonds: Diamonds,
    settings: &TrailSettings,
    now: Timestamp,
) -> sqlx::Result<bool> {
    let (today, ceiling) = (settings.today(now), settings.max_diamonds_per_day);
    let mut standing = Standing::load_or_new(connection, account, today).await?;
    // Not a contact: the trail's own claims may still be waiting on the player's phone.
    let room = if standing.day == today {
        let room = ceiling.saturating_sub(standing.paid_today);
        standing.progress.grant(Reward { diamonds, power_up: None });
        standing.hold_to_ceiling(diamonds, ceiling);
        room
    } else {
        standing.waiting.0 = standing.waiting.0.saturating_add(diamonds.0);
        ceiling
    };
    standing.store(connection, account).await?;
    Ok(diamonds.0 > room)
}
