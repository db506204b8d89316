//! What is kept under a key: a line of the ledger, or a refusal.

use super::account::Account;
use super::{IdempotencyKey, Source, from_column};
use crate::database::{Dialect, in_one_trip};
use crate::{PlayerId, Timestamp};
use arcade_rules::{Coins, Points};
use serde::Serialize;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, Row};
use utoipa::ToSchema;

pub type Outcome = Result<Receipt, Declined>;

/// The coins that moved, and the balance just after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Receipt {
    pub coins: Coins,
    pub balance: Coins,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Declined {
    /// For good: the key will always get this answer.
    Refused(Refusal),
    /// The key was first sent with another request.
    KeyReused { paid_points: Points },
    /// For today. Nothing is kept under the key.
    DailyCeiling { retry_after_seconds: u64 },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub code: String,
    pub detail: String,
}

/// What was asked for. Two requests under one key are the same if these are equal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(super) struct Particulars {
    pub coins: i64,
    pub points: Option<i64>,
    pub rate_points: Option<i64>,
    pub rate_coins: Option<i64>,
    pub variant: Option<String>,
    pub purpose: Option<String>,
}

impl Particulars {
    pub fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            coins: row.try_get("coins")?,
            points: row.try_get("points")?,
            rate_points: row.try_get("rate_points")?,
            rate_coins: row.try_get("rate_coins")?,
            variant: row.try_get("variant")?,
            purpose: row.try_get("purpose")?,
        })
    }
}

pub(super) struct Entry<'a> {
    /// Each kind has its own keys, so that a player cannot use up the key of a site's spend.
    pub kind: &'static str,
    pub key: &'a IdempotencyKey,
    pub at: Timestamp,
    pub particulars: Particulars,
}

impl Entry<'_> {
    /// Locks the player's account, and finds the answer to this request if its key is known.
    pub async fn look_up(
        &self,
        connection: &mut AnyConnection,
        player: &PlayerId,
    ) -> sqlx::Result<(Account, Option<Outcome>)> {
        // Each statement costs a trip to the database, so the usual case takes only one.
        let with_new_key = sqlx::query_as(lock_if_key_is_new(Dialect::of(connection)));
        let query = with_new_key.bind(player.as_str()).bind(self.kind).bind(self.key.as_str());
        if let Some(columns) = query.fetch_optional(&mut *connection).await? {
            return Ok((Account::from_columns(columns), None));
        }
        let account = Account::lock(connection, player).await?;
        let outcome = self.earlier_outcome(connection, &account).await?;
        Ok((account, outcome))
    }

    pub async fn earlier_outcome(
        &self,
        connection: &mut AnyConnection,
        account: &Account,
    ) -> sqlx::Result<Option<Outcome>> {
        let query = self.keyed(
            "SELECT coins, points, rate_points, rate_coins, variant, purpose,
                    balance, NULL AS code, NULL AS detail
             FROM ledger WHERE account_id = $1 AND kind = $2 AND idempotency_key = $3
             UNION ALL
             SELECT coins, points, rate_points, rate_coins, variant, purpose, NULL, code, detail
             FROM refusals WHERE account_id = $1 AND kind = $2 AND idempotency_key = $3",
            account,
        );
        let Some(row) = query.fetch_optional(connection).await? else { return Ok(None) };
        let first = Particulars::from_row(&row)?;
        let balance: Option<i64> = row.try_get("balance")?;
        Ok(Some(if first != self.particulars {
            let paid = balance.and(first.points).and_then(|points| points.try_into().ok());
            Err(Declined::KeyReused { paid_points: Points(paid.unwrap_or(0)) })
        } else if let Some(balance) = balance {
            Ok(self.receipt(balance))
        } else {
            let (code, detail) = (row.try_get("code")?, row.try_get("detail")?);
            Err(Declined::Refused(Refusal { code, detail }))
        }))
    }

    /// Adds the line to the ledger, and saves the account that it has changed.
    pub async fn append(
        &self,
        connection: &mut AnyConnection,
        account: &Account,
    ) -> sqlx::Result<Outcome> {
        let sql = in_one_trip!(
            Dialect::of(connection),
            "INSERT INTO ledger (account_id, kind, idempotency_key, at_ms, coins, points,
                                 rate_points, rate_coins, variant, purpose, balance)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)",
            "UPDATE accounts SET balance = $11, day = $12, day_coins = $13,
                 collected = collected + $14
             WHERE id = $1"
        );
        let is_earned =
            matches!(Source::of(self.kind, self.key.as_str()), Source::Play | Source::Reward);
        let write = self
            .described(sql, account)
            .bind(account.balance)
            .bind(account.day)
            .bind(account.day_coins);
        write.bind(if is_earned { self.particulars.coins } else { 0 }).execute(connection).await?;
        Ok(Ok(self.receipt(account.balance)))
    }

    /// Keeps the refusal. The browser gives the points back, so a delayed copy
    /// of this request must not be paid when the settings have changed.
    pub async fn refuse(
        &self,
        connection: &mut AnyConnection,
        account: &Account,
        refusal: Refusal,
    ) -> sqlx::Result<Outcome> {
        let sql = in_one_trip!(
            Dialect::of(connection),
            "INSERT INTO refusals (account_id, kind, idempotency_key, at_ms, coins, points,
                                   rate_points, rate_coins, variant, purpose, code, detail)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)",
            // It changes no value, but `lock_if_key_is_new` sees a new version of the row.
            "UPDATE accounts SET day = day WHERE id = $1"
        );
        self.described(sql, account)
            .bind(refusal.code.as_str())
            .bind(refusal.detail.as_str())
            .execute(connection)
            .await?;
        Ok(Err(Declined::Refused(refusal)))
    }

    fn receipt(&self, balance: i64) -> Receipt {
        Receipt { coins: from_column(self.particulars.coins), balance: from_column(balance) }
    }

    /// Binds `$1` to `$3`.
    fn keyed(&self, sql: &'static str, account: &Account) -> Query<'_, Any, AnyArguments> {
        sqlx::query(sql).bind(account.id).bind(self.kind).bind(self.key.as_str())
    }

    /// Binds `$1` to `$10`.
    fn described(&self, sql: &'static str, account: &Account) -> Query<'_, Any, AnyArguments> {
        let Particulars { coins, points, rate_points, rate_coins, variant, purpose } =
            &self.particulars;
        self.keyed(sql, account)
            .bind(self.at.0)
            .bind(coins)
            .bind(points)
            .bind(rate_points)
            .bind(rate_coins)
            .bind(variant.as_deref())
            .bind(purpose.as_deref())
    }
}

/// Gives and locks the account of the player `$1`, if it has no key `$3` of the kind `$2`.
///
/// PostgreSQL looks for the key as things stood before it waited for the lock. Whoever adds a key
/// also writes the account, so there is no row if the account's version (`xmin`) has changed since.
/// `NOT EXISTS` could become a join that is planned for empty tables, and then kept.
fn lock_if_key_is_new(dialect: Dialect) -> &'static str {
    macro_rules! select {
        ($ending:literal) => {
            concat!(
                "SELECT id, balance, day, day_coins FROM accounts WHERE player = $1
                 AND (SELECT 1 FROM ledger
                     WHERE account_id = accounts.id AND kind = $2 AND idempotency_key = $3) IS NULL
                 AND (SELECT 1 FROM refusals
                     WHERE account_id = accounts.id AND kind = $2 AND idempotency_key = $3) IS NULL ",
                $ending
            )
        };
    }
    match dialect {
        Dialect::Sqlite => select!(""),
        Dialect::Postgres => {
            select!("AND xmin = (SELECT xmin FROM accounts WHERE player = $1) FOR UPDATE")
        }
    }
}
