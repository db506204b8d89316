//! The operator's own levels: their files, and the revisions that phones may still have rounds of.

use crate::Timestamp;
use crate::clock::DAY_MS;
use crate::database::{Database, from_integer};
use crate::settings::read_text;
use anyhow::{Context, anyhow};
use arcade_protocol::config::EventConfig;
use arcade_rules::trail::quest::{MAX_FILE_BYTES, Quest};
use arcade_rules::trail::{Day, Diamonds};
use std::ops::RangeInclusive;
use std::path::Path;

/// How long a round is honoured after its day, and a revision after a server has started without it.
pub(super) const HONOURED_DAYS: u32 = 30;
const HONOURED_MS: i64 = HONOURED_DAYS as i64 * DAY_MS;

/// A quest or an event's level, and what it pays when.
#[derive(Clone)]
pub(crate) struct Offered {
    pub quest: Quest,
    pub diamonds: Diamonds,
    pub days: RangeInclusive<Day>,
    pub retired_at: Option<Timestamp>,
}

impl Offered {
    pub fn is_honoured(&self, now: Timestamp) -> bool {
        self.retired_at.is_none_or(|retired| now.0 - retired.0 <= HONOURED_MS)
    }
}

/// Reads each event's file below `root`, and replays its solution.
pub(crate) fn read_events(events: &[EventConfig], root: &Path) -> anyhow::Result<Vec<Offered>> {
    let read = |event: &EventConfig| {
        let file = root.join(event.path());
        let quest = read_text(&file, MAX_FILE_BYTES)
            .and_then(|text| event.read_level(&text).map_err(|fault| anyhow!(fault)))
            .with_context(|| {
                format!("cannot use {} for the event `{}`", file.display(), event.id)
            })?;
        Ok(Offered { quest, diamonds: event.diamonds(), days: event.days(), retired_at: None })
    };
    events.iter().map(read).collect()
}

/// Stores the `current` revisions and retires the others. Gives all that are still honoured.
pub(crate) async fn note_events(
    database: &Database,
    current: &[Offered],
    now: Timestamp,
) -> anyhow::Result<Vec<Offered>> {
    let mut transaction = database.pool().begin().await?;
    sqlx::query("UPDATE event_levels SET retired_at_ms = $1 WHERE retired_at_ms IS NULL")
        .bind(now.0)
        .execute(&mut *transaction)
        .await?;
    for Offered { quest, diamonds, days, .. } in current {
        sqlx::query(
            "INSERT INTO event_levels (level, revision, text, diamonds, first_day, last_day)
             VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (level, revision) DO UPDATE SET
                 diamonds = excluded.diamonds, first_day = excluded.first_day,
                 last_day = excluded.last_day, retired_at_ms = NULL",
        )
        .bind(i64::from(quest.id.0))
        .bind(i64::from(quest.revision))
        .bind(quest.to_string())
        .bind(i64::from(diamonds.0))
        .bind(i64::from(days.start().0))
        .bind(i64::from(days.end().0))
        .execute(&mut *transaction)
        .await?;
    }
    // Older rows stay: they are small, and a clock that is wrong today must not destroy them.
    let query = sqlx::query_as::<_, (String, i64, i64, i64, Option<i64>)>(
        "SELECT text, diamonds, first_day, last_day, retired_at_ms FROM event_levels
         WHERE retired_at_ms IS NULL OR retired_at_ms >= $1",
    );
    let rows = query.bind(now.0 - HONOURED_MS).fetch_all(&mut *transaction).await?;
    transaction.commit().await?;
    let offered = rows.into_iter().map(|(text, diamonds, first_day, last_day, retired_at)| {
        Ok(Offered {
            quest: text.parse()?,
            diamonds: Diamonds(from_integer(diamonds)?),
            days: Day(from_integer(first_day)?)..=Day(from_integer(last_day)?),
            retired_at: retired_at.map(Timestamp),
        })
    });
    offered.collect()
}
