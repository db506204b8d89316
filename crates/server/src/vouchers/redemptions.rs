//! Codes that players have paid for.

use crate::database::{Change, Database, Unavailable, from_integer};
use crate::ledger::lock_account;
use crate::shop::Standing;
use crate::spreadsheet::as_text;
use crate::{PlayerId, Timestamp};
use anyhow::{Context, bail};
use arcade_rules::trail::Diamonds;
use futures_util::TryStreamExt;
use sqlx::{Any, AnyConnection, Executor};
use std::io::Write;

const HEADER: [&str; 7] = ["id", "time", "player", "offer", "code", "price", "refunded"];

/// Streams every redemption, oldest first, as CSV that is safe to open in a spreadsheet.
pub async fn export_csv(database: &Database, output: impl Write) -> anyhow::Result<()> {
    let mut csv = csv::Writer::from_writer(output);
    csv.write_record(HEADER)?;
    let mut rows = sqlx::query_as::<_, (i64, i64, String, String, String, i64, Option<i64>)>(
        "SELECT redemptions.id, at_ms, player, redemptions.offer, code, price, refunded_at_ms
         FROM redemptions JOIN accounts ON accounts.id = account_id
         JOIN vouchers ON vouchers.id = voucher_id ORDER BY redemptions.id",
    )
    .fetch(database.pool());
    let time = |at_ms| Timestamp(at_ms).to_string();
    while let Some((id, at_ms, player, offer, code, price, refunded)) = rows.try_next().await? {
        let [player, offer, code] = [player, offer, code].map(|cell| as_text(&cell));
        csv.serialize((id, time(at_ms), player, offer, code, price, refunded.map(time)))?;
    }
    Ok(csv.flush()?)
}

/// The offer that `code` was sold under, if a player holds it.
pub async fn offer_of_issued(
    database: &Database,
    code: &str,
) -> Result<Option<String>, Unavailable> {
    let query = sqlx::query_scalar(
        "SELECT redemptions.offer FROM redemptions JOIN vouchers ON vouchers.id = voucher_id
         WHERE code = $1 AND refunded_at_ms IS NULL",
    );
    database.read(|pool| query.bind(code).fetch_optional(pool)).await
}

/// Gives a redemption's price back, once. Its code leaves the wallet, and is never issued again.
pub async fn refund(database: &Database, id: i64, at: Timestamp) -> anyhow::Result<Diamonds> {
    let owner = Refund::owner(database.pool(), id).await?;
    let player = owner.with_context(|| format!("there is no redemption {id}"))?.parse()?;
    match database.write(Refund { player, id, at }).await? {
        Refunded::Paid(diamonds) => Ok(diamonds),
        Refunded::Already => bail!("redemption {id} has already been refunded"),
        Refunded::NobodyToPay => bail!("the player of redemption {id} has been anonymised"),
    }
}

pub(crate) struct Refund {
    pub player: PlayerId,
    pub id: i64,
    pub at: Timestamp,
}

impl Refund {
    pub async fn owner(
        executor: impl Executor<'_, Database = Any>,
        id: i64,
    ) -> sqlx::Result<Option<String>> {
        let owner = sqlx::query_scalar(
            "SELECT player FROM redemptions JOIN accounts ON accounts.id = account_id
             WHERE redemptions.id = $1",
        );
        owner.bind(id).fetch_optional(executor).await
    }
}

pub(crate) enum Refunded {
    Paid(Diamonds),
    Already,
    NobodyToPay,
}

impl Change for Refund {
    type Outcome = Refunded;

    fn player(&self) -> &PlayerId {
        &self.player
    }

    async fn apply(&self, connection: &mut AnyConnection) -> sqlx::Result<Refunded> {
        let account = lock_account(connection, &self.player).await?;
        let Some(mut standing) = Standing::load(&mut *connection, account).await? else {
            return Ok(Refunded::NobodyToPay);
        };
        let mark = sqlx::query_scalar::<_, i64>(
            "UPDATE redemptions SET refunded_at_ms = $1
             WHERE id = $2 AND account_id = $3 AND refunded_at_ms IS NULL RETURNING price",
        );
        let mark = mark.bind(self.at.0).bind(self.id).bind(account);
        let Some(price) = mark.fetch_optional(&mut *connection).await? else {
            return Ok(Refunded::Already);
        };
        let price = Diamonds(from_integer(price)?);
        standing.add_without_ceiling(price);
        standing.store(connection, account).await?;
        Ok(Refunded::Paid(price))
    }
}
