use super::Cluster;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};
use tempfile::TempDir;

static SHARED_CLUSTER: LazyLock<Cluster> = LazyLock::new(Cluster::create);
static DATABASES_MADE: AtomicU32 = AtomicU32::new(0);

/// An empty database, and a folder for a test's other files.
pub struct Store {
    pub url: String,
    pub folder: TempDir,
}

impl Store {
    pub async fn sqlite() -> Self {
        // Not the system's temporary folder, which may be memory and so never wait for a disk.
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        Self { url: format!("sqlite://{}/arcade.sqlite", folder.path().display()), folder }
    }

    pub async fn postgres() -> Self {
        Self::in_cluster(&SHARED_CLUSTER).await
    }

    pub async fn in_cluster(cluster: &Cluster) -> Self {
        let name = format!("arcade_{}", DATABASES_MADE.fetch_add(1, Ordering::Relaxed));
        let mut store = Self { url: cluster.url("postgres"), folder: tempfile::tempdir().unwrap() };
        store.execute(&format!("CREATE DATABASE {name}")).await.unwrap();
        store.url = cluster.url(&name);
        store
    }

    pub fn is_sqlite(&self) -> bool {
        self.url.starts_with("sqlite")
    }

    pub async fn connect(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        let options = if self.is_sqlite() { "?mode=rwc" } else { "" };
        AnyConnection::connect(&format!("{}{options}", self.url)).await.unwrap()
    }

    pub async fn execute(&self, sql: &str) -> sqlx::Result<()> {
        let mut connection = self.connect().await;
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await?;
        connection.close().await
    }

    pub async fn count(&self, table: &str) -> i64 {
        let query = sqlx::query_scalar(AssertSqlSafe(format!("SELECT COUNT(*) FROM {table}")));
        query.fetch_one(&mut self.connect().await).await.unwrap()
    }

    /// Checks that every account's balance is the sum of its lines in the ledger.
    pub async fn audit(&self) {
        let unbalanced = self.count(
            "accounts WHERE balance <> (
                 SELECT COALESCE(SUM(CASE kind WHEN 'collect' THEN coins ELSE -coins END), 0)
                 FROM ledger WHERE account_id = accounts.id)",
        );
        assert_eq!(unbalanced.await, 0, "some balances differ from the ledger");
        let miscounted = self.count(
            r"(SELECT cause, SUM(coins) AS total FROM cause_totals GROUP BY cause) AS totals
              WHERE total <> (SELECT COALESCE(SUM(coins), 0) FROM gifts WHERE cause = totals.cause)
                 OR total <> (
                     SELECT COALESCE(SUM(CASE kind WHEN 'spend' THEN coins ELSE -coins END), 0) FROM ledger
                     WHERE purpose = totals.cause AND SUBSTR(idempotency_key, 1, 7) = 'arcade\')",
        );
        assert_eq!(miscounted.await, 0, "some causes' totals differ from the ledger");
    }

    /// Makes the tables and rows of the fixtures, up to that version of the database.
    pub async fn fill_as_of(&self, version: u32) {
        self.create_tables_as_of(version).await;
        for version in 1..=version {
            self.run_fixture(version, "rows").await;
        }
    }

    pub async fn create_tables_as_of(&self, version: u32) {
        for version in 1..=version {
            self.run_fixture(version, if self.is_sqlite() { "sqlite" } else { "postgres" }).await;
        }
    }

    pub async fn run_fixture(&self, version: u32, name: &str) {
        let path = format!("{}/tests/fixtures/v{version}/{name}.sql", env!("CARGO_MANIFEST_DIR"));
        self.execute(&std::fs::read_to_string(path).unwrap()).await.unwrap();
    }
}
