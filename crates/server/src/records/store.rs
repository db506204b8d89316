//! Writes many visitors' reports in one transaction.

use super::record::{MAX_AGE_DAYS, Record};
use super::sums::Sums;
use crate::database::{Database, Dialect, from_json, placeholders, to_json};
use crate::settings::Settings;
use crate::{PlayerId, Timestamp};
use arcade_protocol::config::is_name;
use arcade_protocol::records::{Report, Visit};
use sqlx::{AnyConnection, AssertSqlSafe};
use std::collections::BTreeMap;

#[derive(Clone)]
pub enum Visitor {
    Player(PlayerId),
    Guest(String),
}

impl Visitor {
    /// As it is stored. The prefix keeps a guest's id from matching a player's.
    pub fn name(&self) -> String {
        match self {
            Self::Player(player) => format!("player:{}", player.as_str()),
            Self::Guest(id) => format!("guest:{id}"),
        }
    }
}

pub struct Arrival {
    pub visitor: Visitor,
    /// Each with its day.
    pub visits: Vec<(i64, Visit)>,
    pub today: i64,
}

impl Arrival {
    /// Anyone can send a report, so a game or a variant that the settings lack makes no row.
    pub fn new(visitor: Visitor, report: Report, settings: &Settings, now: Timestamp) -> Self {
        let variants = &settings.config().coin_shooter.variants;
        let dated = report.visits.into_iter().filter_map(|mut visit| {
            let age_ms = i64::from(report.minute.saturating_sub(visit.minute)) * 60_000;
            let day = Timestamp(now.0 - age_ms).day();
            visit.variant.take_if(|name| variants.iter().all(|variant| variant.name != *name));
            let counts = day >= now.day() - MAX_AGE_DAYS
                && is_name(&visit.id)
                && settings.has_game(&visit.game);
            counts.then_some((day, visit))
        });
        Self { visitor, visits: dated.collect(), today: now.day() }
    }
}

/// `arrivals` must not be empty.
pub async fn store(database: &Database, arrivals: &[Arrival]) -> sqlx::Result<()> {
    let mut transaction = database.begin().await?;
    lock(&mut transaction).await?;
    let (mut records, mut sums) = (read(&mut transaction, arrivals).await?, Sums::default());
    for Arrival { visitor, visits, today } in arrivals {
        let is_signed_in = matches!(visitor, Visitor::Player(_));
        records.entry(visitor.name()).or_default().take(visits, is_signed_in, *today, &mut sums);
    }
    write(&mut transaction, &records).await?;
    sums.write(&mut transaction).await?;
    transaction.commit().await
}

/// One server at a time changes records. No player's write takes this lock.
async fn lock(connection: &mut AnyConnection) -> sqlx::Result<()> {
    if Dialect::of(connection) == Dialect::Postgres {
        sqlx::raw_sql("SELECT 1 FROM pg_advisory_xact_lock(1, 1)").execute(connection).await?;
    }
    Ok(())
}

async fn read(
    connection: &mut AnyConnection,
    arrivals: &[Arrival],
) -> sqlx::Result<BTreeMap<String, Record>> {
    let sql = format!(
        "SELECT visitor, record FROM play_records WHERE visitor IN {}",
        placeholders(1, arrivals.len())
    );
    let query = sqlx::query_as::<_, (String, String)>(AssertSqlSafe(sql)).persistent(false);
    let query = arrivals.iter().fold(query, |query, arrival| query.bind(arrival.visitor.name()));
    let rows = query.fetch_all(connection).await?.into_iter();
    rows.map(|(visitor, record)| Ok((visitor, from_json(&record)?))).collect()
}

async fn write(
    connection: &mut AnyConnection,
    records: &BTreeMap<String, Record>,
) -> sqlx::Result<()> {
    let sql = format!(
        "INSERT INTO play_records (visitor, last_day, record) VALUES {}
         ON CONFLICT (visitor) DO UPDATE SET last_day = excluded.last_day, record = excluded.record",
        placeholders(records.len(), 3)
    );
    let mut query = sqlx::query(AssertSqlSafe(sql)).persistent(false);
    for (visitor, record) in records {
        query = query
            .bind(visitor.as_str())
            .bind(record.last_day().unwrap_or(0))
            .bind(to_json(record)?);
    }
    query.execute(connection).await.map(drop)
}
