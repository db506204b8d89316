//! SQLite or PostgreSQL, behind one set of queries.

mod address;
mod dialect;
mod writer;

pub use address::{Address, InvalidAddress};
pub use dialect::Dialect;
pub(crate) use dialect::in_one_trip;
pub use writer::Change;

use anyhow::{Context, anyhow, ensure};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::MigrateError;
use sqlx::{AnyConnection, AnyPool, Connection};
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
        migrate(&url, dialect).await?;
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
        Ok(Self { readers: pool(READERS)?, writer: Writer::start(&writers, dialect), writers })
    }

    /// Makes `change`, and returns only once it is on disk.
    pub async fn write<C: Change>(&self, change: C) -> Result<C::Outcome, Unavailable> {
        within_time(self.writer.submit(change)).await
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

    pub async fn check_health(&self) -> Result<(), Unavailable> {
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
async fn migrate(url: &str, dialect: Dialect) -> anyhow::Result<()> {
    let plain = |error: Unavailable| anyhow!(error.0);
    let mut connection = within_time(AnyConnection::connect(url)).await.map_err(plain)?;
    within_time(set_up(&mut connection)).await.map_err(plain)?;
    dialect.migrator().run_direct(None, &mut connection, false).await.map_err(
        |error| match error {
            MigrateError::VersionMissing(version) => {
                anyhow!("it is at version {version}, which needs a newer arcade-server")
            }
            other => anyhow!("{other}"),
        },
    )?;
    Ok(connection.close().await?)
}

async fn within_time<T, E: Into<Unavailable>>(
    work: impl Future<Output = Result<T, E>>,
) -> Result<T, Unavailable> {
    let outcome = tokio::time::timeout(ANSWER_TIMEOUT, work).await;
    outcome.map_err(|_| Unavailable::timed_out())?.map_err(Into::into)
}
