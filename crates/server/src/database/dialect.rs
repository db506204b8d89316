use super::Address;
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, SqlSafeStr};

/// Each version's name, and its SQL for SQLite and for PostgreSQL. A released
/// migration never changes: databases remember its checksum.
const MIGRATIONS: &[(&str, &str, &str)] = &[
    (
        "ledger",
        include_str!("../../migrations/sqlite/0001_ledger.sql"),
        include_str!("../../migrations/postgres/0001_ledger.sql"),
    ),
    (
        "shop",
        include_str!("../../migrations/sqlite/0002_shop.sql"),
        include_str!("../../migrations/postgres/0002_shop.sql"),
    ),
    (
        "bounds",
        include_str!("../../migrations/sqlite/0003_bounds.sql"),
        include_str!("../../migrations/postgres/0003_bounds.sql"),
    ),
    (
        "daily",
        include_str!("../../migrations/sqlite/0004_daily.sql"),
        include_str!("../../migrations/postgres/0004_daily.sql"),
    ),
    (
        "events",
        include_str!("../../migrations/sqlite/0005_events.sql"),
        include_str!("../../migrations/postgres/0005_events.sql"),
    ),
    (
        "causes",
        include_str!("../../migrations/sqlite/0006_causes.sql"),
        include_str!("../../migrations/postgres/0006_causes.sql"),
    ),
    (
        "console",
        include_str!("../../migrations/sqlite/0007_console.sql"),
        include_str!("../../migrations/postgres/0007_console.sql"),
    ),
];

/// Joins two independent writes, which share their parameters, into one call.
macro_rules! in_one_trip {
    ($dialect:expr, $first:literal, $second:literal) => {
        match $dialect {
            $crate::database::Dialect::Sqlite => concat!($first, "; ", $second),
            $crate::database::Dialect::Postgres => concat!("WITH done AS (", $first, ") ", $second),
        }
    };
}
pub(crate) use in_one_trip;

/// What differs between the two databases. Nearly all SQL is shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Sqlite,
    Postgres,
}

impl Dialect {
    pub fn of(connection: &AnyConnection) -> Self {
        if connection.backend_name() == "SQLite" { Self::Sqlite } else { Self::Postgres }
    }

    pub(super) fn at(address: &Address) -> Self {
        match address {
            Address::Sqlite(_) => Self::Sqlite,
            Address::Postgres(_) => Self::Postgres,
        }
    }

    /// Run on each new connection. Both make a commit wait for the disk.
    pub(super) fn session_setup(self) -> &'static str {
        match self {
            Self::Sqlite => {
                "PRAGMA journal_mode = WAL;
                 PRAGMA synchronous = FULL;
                 PRAGMA fullfsync = ON;
                 PRAGMA secure_delete = FAST;
                 PRAGMA cache_size = -8192;
                 PRAGMA journal_size_limit = 67108864;"
            }
            // The timeout frees the accounts that a vanished server had locked.
            // A plan is kept for the connection's life, and one made while a table is new would scan it.
            // A scan that cannot be avoided then looks so costly that it would be compiled, which takes far longer.
            Self::Postgres => {
                "SET enable_seqscan = off;
                 SET jit = off;
                 SET idle_in_transaction_session_timeout = '10s';
                 SET client_min_messages = warning;
                 SELECT set_config('synchronous_commit', 'on', false)
                 WHERE current_setting('synchronous_commit') = 'off';"
            }
        }
    }

    /// SQLite locks the whole database here. PostgreSQL locks each account as
    /// it is read, and every later statement must see what was committed before.
    pub(super) fn begin_write(self) -> &'static str {
        match self {
            Self::Sqlite => "BEGIN IMMEDIATE",
            Self::Postgres => "BEGIN ISOLATION LEVEL READ COMMITTED",
        }
    }

    pub(super) fn count_tables(self) -> &'static str {
        match self {
            Self::Sqlite => "SELECT COUNT(*) FROM sqlite_schema",
            Self::Postgres => "SELECT COUNT(*) FROM pg_tables WHERE schemaname = current_schema()",
        }
    }

    /// How many transactions may write at once.
    pub(super) fn writers(self) -> u32 {
        match self {
            Self::Sqlite => 1,
            Self::Postgres => 4,
        }
    }

    pub(super) fn migrator(self) -> Migrator {
        let migrations = MIGRATIONS.iter().zip(1..).map(|(&(name, sqlite, postgres), version)| {
            let sql = if self == Self::Sqlite { sqlite } else { postgres };
            Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
        });
        Migrator::with_migrations(migrations.collect())
    }
}
