//! Diamonds for a code: both move in one transaction, or neither does.

use super::answer::{Answer, refusal};
use super::offers::obstacle;
use crate::Timestamp;
use crate::database::{Dialect, to_json};
use crate::ledger::Refusal;
use crate::settings::TrailSettings;
use arcade_protocol::shop::{OPEN, Order, Voucher};
use arcade_rules::trail::Progress;
use sqlx::AnyConnection;

/// Makes this the only transaction that sells `offer`, if no other is, so that its stock and its
/// daily limit are exact. It must not wait: a batch holds other accounts and offers, and two
/// that waited for each other would deadlock.
pub(super) async fn try_lock_offer(
    connection: &mut AnyConnection,
    offer: &str,
) -> sqlx::Result<bool> {
    if Dialect::of(connection) == Dialect::Sqlite {
        return Ok(true);
    }
    let query = sqlx::query_scalar("SELECT pg_try_advisory_xact_lock(hashtext($1))");
    query.bind(offer).fetch_one(connection).await
}

pub(super) struct Sale<'a> {
    pub account: i64,
    pub order: &'a Order,
    pub settings: &'a TrailSettings,
    pub at: Timestamp,
}

impl Sale<'_> {
    /// The account and the offer must be locked. A refusal leaves `progress` as it was.
    pub async fn make(
        &self,
        connection: &mut AnyConnection,
        progress: &mut Progress,
    ) -> sqlx::Result<Result<Answer, Refusal>> {
        let Some(offer) = self.settings.offer(&self.order.offer) else {
            return Ok(Err(refusal("unknown_offer", "There is no such offer.")));
        };
        let hold =
            sqlx::query("SELECT account_id FROM holds WHERE account_id = $1").bind(self.account);
        if hold.fetch_optional(&mut *connection).await?.is_some() {
            return Ok(Err(refusal(
                "on_hold",
                "The operator has put this player's orders on hold.",
            )));
        }
        let today = self.settings.today(self.at);
        if let Some(refusal) = obstacle(&mut *connection, offer, self.account, today).await? {
            return Ok(Err(refusal));
        }
        if self.order.price != offer.price {
            let detail = format!("The price is now {} diamonds.", offer.price.0);
            return Ok(Err(refusal("price_changed", detail)));
        }
        if let Err(denial) = progress.spend(offer.price) {
            return Ok(Err(denial.into()));
        }
        // If an operator voids the code at this very moment there is no row, the transaction
        // fails, and the browser asks again.
        let (voucher, code): (i64, String) = sqlx::query_as(
            "UPDATE vouchers SET state = $2
             WHERE offer = $1 AND state = 'unissued' AND id = (
                 SELECT id FROM vouchers WHERE offer = $1 AND state = 'unissued' ORDER BY id LIMIT 1)
             RETURNING id, code",
        )
        .bind(offer.id.as_str())
        // A shared code stays in stock.
        .bind(if offer.shared_code { "unissued" } else { "issued" })
        .fetch_one(&mut *connection)
        .await?;
        let terms = offer.listing(OPEN);
        sqlx::query(
            "INSERT INTO redemptions (account_id, voucher_id, offer, price, terms, day, at_ms, is_shared)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        )
        .bind(self.account)
        .bind(voucher)
        .bind(offer.id.as_str())
        .bind(i64::from(offer.price.0))
        .bind(to_json(&terms)?)
        .bind(i64::from(today.0))
        .bind(self.at.0)
        .bind(i64::from(offer.shared_code))
        .execute(connection)
        .await?;
        let voucher = Some(Voucher { code, ..terms });
        Ok(Ok(Answer { spent: offer.price, voucher, ..Answer::default() }))
    }
}
