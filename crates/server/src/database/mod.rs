//! SQLite or PostgreSQL, behind one set of queries.

mod address;
mod columns;
mod dialect;
mod probe;
mod writer;

pub use address::{Address, InvalidAddress};
pub(crate) use columns::{from_day, from_integer, from_json, placeholders, to_json};
pub use dialect::Dialect;
pub(crate) use dialect::in_one_trip;
pub use writer::Change;

use anyhow::{Context, anyhow, ensure};
use probe::WriteProbe;
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::MigrateError;
use sqlx::{Any, AnyConnection, AnyPool, Connection, Transaction};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use writer::Writer;

const READERS: u32 = 4;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(2);
/// Well inside the browser's own timeout, so that it hears why.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(8);

/// The database did not answer. A write may or may not have been made.
#[derive(Clone, Debug, thiserror::Error)]
#[error("the database is unavailable: {0}")]
pub struct Unavailable(String);

impl Unavailable {
    fn timed_out() -> Self {
        Self("it did not answer in time".into())
    }
}

impl From<sqlx::Error> for Unavailable {
    fn from(error: sqlx::Error) -> Self {
        Self(error.to_string())
    }
}

pub struct Database {
    readers: AnyPool,
    /// Apart from the readers, so that neither can starve the other.
    writers: AnyPool,
    writer: Writer,
    /// A write has failed since the health check last made one.
    is_in_doubt: AtomicBool,
    dialect: Dialect,
    is_new: bool,
}

impl Database {
    /// As [`Self::open_or_create`], but a mistyped file is an error and not an empty ledger.
    pub async fn open(address: &Address) -> anyhow::Result<Self> {
        ensure!(
            address.file().is_none_or(|file| file.exists()),
            "there is no database at {address}"
        );
        Self::open_or_create(address).await
    }

    /// Connects, and brings the tables up to this version.
    pub async fn open_or_create(address: &Address) -> anyhow::Result<Self> {
        Self::connect(address).await.with_context(|| format!("cannot open the database {address}"))
    }

    async fn connect(address: &Address) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        if let Some(folder) = address.file().and_then(|file| file.parent()) {
            std::fs::create_dir_all(folder)?;
        }
        let (url, dialect) = (address.driver_url()?, Dialect::at(address));
        let is_new = migrate(&url, dialect).await?;
        let pool = |size| {
            AnyPoolOptions::new()
                .max_connections(size)
                .acquire_timeout(CONNECT_TIMEOUT)
                // A PostgreSQL that restarted leaves dead connections behind. A file does not.
                .test_before_acquire(dialect == Dialect::Postgres)
                .after_connect(|connection, _| Box::pin(set_up(connection)))
                .connect_lazy(&url)
        };
        let writers = pool(dialect.writers())?;
        let writer = Writer::start(&writers, dialect);
        Ok(Self {
            readers: pool(READERS)?,
            writers,
            writer,
            is_in_doubt: false.into(),
            dialect,
            is_new,
        })
    }

    /// Makes `change`, and returns only once it is on disk.
    pub async fn write<C: Change>(&self, change: C) -> Result<C::Outcome, Unavailable> {
        let outcome = within_time(self.writer.submit(change)).await;
        outcome.inspect_err(|_| self.is_in_doubt.store(true, Ordering::Relaxed))
    }

    /// Whether it had no tables until it was opened just now.
    pub(crate) fn is_new(&self) -> bool {
        self.is_new
    }

    /// For a short write that is no one player's. On SQLite it takes its turn with theirs, and on
    /// PostgreSQL it leaves their connections alone.
    pub(crate) async fn begin(&self) -> sqlx::Result<Transaction<'static, Any>> {
        let pool = if self.dialect == Dialect::Sqlite { &self.writers } else { &self.readers };
        pool.begin_with(self.dialect.begin_write()).await
    }

    /// Runs a query that somebody is waiting for.
    pub async fn read<'a, T, F>(
        &'a self,
        query: impl FnOnce(&'a AnyPool) -> F,
    ) -> Result<T, Unavailable>
    where
        F: Future<Output = sqlx::Result<T>>,
    {
        within_time(query(&self.readers)).await
    }

    /// For a query that may take as long as it needs, such as an export.
    pub fn pool(&self) -> &AnyPool {
        &self.readers
    }

    /// A full disk still lets a read through. So after any failed write, this tries one of its own.
    pub async fn check_health(&self) -> Result<(), Unavailable> {
        if self.is_in_doubt.load(Ordering::Relaxed) {
            self.write(WriteProbe::new()).await?;
            self.is_in_doubt.store(false, Ordering::Relaxed);
        }
        let query = sqlx::query("SELECT points FROM offered_rates LIMIT $1").bind(1_i64);
        self.read(|pool| query.fetch_optional(pool)).await.map(drop)
    }

    pub async fn close(&self) {
        let both = async {
            self.readers.close().await;
            self.writers.close().await;
        };
        if tokio::time::timeout(ANSWER_TIMEOUT, both).await.is_err() {
            tracing::warn!("the database did not close in time");
        }
    }
}

async fn set_up(connection: &mut AnyConnection) -> sqlx::Result<()> {
    let setup = Dialect::of(connection).session_setup();
    sqlx::raw_sql(setup).execute(connection).await.map(drop)
}

/// Connects without a pool, which would hide the cause of a failure behind its retries.
/// Says whether the database was new.
async fn migrate(url: &str, dialect: Dialect) -> anyhow::Result<bool> {
    let plain = |Unavailable(cause)| match cause.contains("extra_float_digits") {
        // The driver always sends it, and has no option for that in an address.
        true => anyhow!(
            "{cause}. Add `ignore_startup_parameters = extra_float_digits` to pgbouncer.ini, and \
             reload PgBouncer"
        ),
        false => anyhow!(cause),
    };
    let mut connection = within_time(AnyConnection::connect(url)).await.map_err(plain)?;
    within_time(set_up(&mut connection)).await.map_err(plain)?;
    let tables = sqlx::query_scalar::<_, i64>(dialect.count_tables()).fetch_one(&mut connection);
    let tables = within_time(tables).await.map_err(plain)?;
    dialect.migrator().run_direct(None, &mut connection, false).await.map_err(
        |error| match error {
            MigrateError::VersionMissing(version) => {
                anyhow!("it is at version {version}, which needs a newer arcade-server")
            }
            other => anyhow!("{other}"),
        },
    )?;
    connection.close().await?;
    Ok(tables == 0)
}

async fn within_time<T, E: Into<Unavailable>>(
    work: impl Future<Output = Result<T, E>>,
) -> Result<T, Unavailable> {
    let outcome = tokio::time::timeout(ANSWER_TIMEOUT, work).await;
    outcome.map_err(|_| Unavailable::timed_out())?.map_err(Into::into)
}
