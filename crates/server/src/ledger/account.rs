use super::{Refusal, from_column};
use crate::clock::is_current_day;
use crate::database::{Database, Dialect, Unavailable};
use crate::{PlayerId, Timestamp};
use arcade_rules::Coins;
use sqlx::AnyConnection;

const MAX_REFUSALS_PER_DAY: i64 = 500;

/// A player's running totals, which nobody else can change until the transaction ends.
pub(super) struct Account {
    pub id: i64,
    pub balance: i64,
    /// The latest day with a collect, and the coins collected on it.
    pub day: i64,
    pub day_coins: i64,
}

impl Account {
    /// Locks the player's account, which is opened if it is their first write.
    pub async fn lock(connection: &mut AnyConnection, player: &PlayerId) -> sqlx::Result<Self> {
        if let Some(account) = Self::lock_existing(connection, player).await? {
            return Ok(account);
        }
        // If another server has just opened it, the idle update takes the lock.
        sqlx::query_as(
            "INSERT INTO accounts (player) VALUES ($1)
             ON CONFLICT (player) DO UPDATE SET day = accounts.day
             RETURNING id, balance, day, day_coins",
        )
        .bind(player.as_str())
        .fetch_one(connection)
        .await
        .map(Self::from_columns)
    }

    pub async fn lock_existing(
        connection: &mut AnyConnection,
        player: &PlayerId,
    ) -> sqlx::Result<Option<Self>> {
        let select = match Dialect::of(connection) {
            Dialect::Sqlite => "SELECT id, balance, day, day_coins FROM accounts WHERE player = $1",
            Dialect::Postgres => {
                "SELECT id, balance, day, day_coins FROM accounts WHERE player = $1 FOR UPDATE"
            }
        };
        let columns =
            sqlx::query_as(select).bind(player.as_str()).fetch_optional(connection).await?;
        Ok(columns.map(Self::from_columns))
    }

    pub fn from_columns((id, balance, day, day_coins): (i64, i64, i64, i64)) -> Self {
        Self { id, balance, day, day_coins }
    }

    pub fn collected_today(&self, now: Timestamp) -> i64 {
        if is_current_day(self.day, now.day()) { self.day_coins } else { 0 }
    }

    pub fn too_few_for(&self, coins: u64) -> Refusal {
        let detail = format!("The balance is {} coins, fewer than {coins}.", self.balance);
        Refusal { code: "insufficient_coins".into(), detail }
    }

    pub fn credit(&mut self, coins: i64, now: Timestamp) {
        if !is_current_day(self.day, now.day()) {
            (self.day, self.day_coins) = (now.day(), 0);
        }
        self.balance += coins;
        self.day_coins += coins;
    }
}

/// Counts a refusal that is about to be stored, unless the player has had a day's worth. Refusals
/// are kept for ever, so one that cannot be stored must not be given: the request waits instead.
pub(crate) async fn count_refusal(
    connection: &mut AnyConnection,
    account: i64,
    now: Timestamp,
) -> sqlx::Result<bool> {
    let count = sqlx::query(
        "UPDATE accounts SET
             day_refusals = CASE WHEN refusal_day = $2 THEN day_refusals + 1 ELSE 1 END,
             refusal_day = $2
         WHERE id = $1 AND (refusal_day <> $2 OR day_refusals < $3)",
    );
    let count = count.bind(account).bind(now.day()).bind(MAX_REFUSALS_PER_DAY);
    Ok(count.execute(connection).await?.rows_affected() > 0)
}

/// A player who has never collected has no coins.
pub async fn balance_of(database: &Database, player: &PlayerId) -> Result<Coins, Unavailable> {
    let query =
        sqlx::query_scalar("SELECT balance FROM accounts WHERE player = $1").bind(player.as_str());
    Ok(from_column(database.read(|pool| query.fetch_optional(pool)).await?.unwrap_or(0)))
}
