//! Whether an offer can be had. The shop's list and a sale ask the same question here.

use super::answer::refusal;
use crate::database::{Database, Unavailable};
use crate::ledger::Refusal;
use crate::settings::{OfferSettings, TrailSettings};
use arcade_protocol::shop::{OPEN, Offer};
use arcade_rules::trail::Day;
use sqlx::{Any, Executor};

/// No account has this id, so a guest is within every limit of a player's own.
const NO_ACCOUNT: i64 = -1;

/// Why `account` cannot have `offer` today, whatever its balance. Refunds count towards no limit.
pub(super) async fn obstacle(
    executor: impl Executor<'_, Database = Any>,
    offer: &OfferSettings,
    account: i64,
    today: Day,
) -> sqlx::Result<Option<Refusal>> {
    if offer.has_ended(today) {
        return Ok(Some(refusal("offer_ended", "That offer has ended.")));
    }
    if !offer.has_started(today) {
        return Ok(Some(refusal("offer_not_started", "That offer has not started.")));
    }
    let query = sqlx::query_as::<_, (i64, i64, i64, i64, i64)>(
        "SELECT
             (SELECT COUNT(*) FROM (
                 SELECT 1 FROM vouchers WHERE offer = $1 AND state = 'unissued' LIMIT 1) AS first),
             (SELECT COUNT(*) FROM (
                 SELECT 1 FROM redemptions
                 WHERE offer = $1 AND day = $3 AND refunded_at_ms IS NULL LIMIT $4) AS sold),
             COUNT(*), COUNT(CASE WHEN day = $3 THEN 1 END),
             COUNT(CASE WHEN voucher_id = (
                 SELECT id FROM vouchers WHERE offer = $1 AND state = 'unissued' ORDER BY id LIMIT 1) THEN 1 END)
         FROM redemptions WHERE account_id = $2 AND offer = $1 AND refunded_at_ms IS NULL",
    );
    let (in_stock, sold_today, had, had_today, has_next_code) = query
        .bind(offer.id.as_str())
        .bind(account)
        .bind(i64::from(today.0))
        .bind(i64::from(offer.max_per_day.unwrap_or(0)))
        .fetch_one(executor)
        .await?;
    let has_reached =
        |count, limit: Option<u32>| limit.is_some_and(|most| count >= i64::from(most));
    // A second copy of a shared code is worth nothing, unless the operator has set limits that allow it.
    let has_own_limits = offer.max_per_player.or(offer.max_per_player_per_day).is_some();
    Ok(if has_reached(had, offer.max_per_player) || has_next_code > 0 && !has_own_limits {
        Some(refusal("player_limit", "The player has had as many of these as one player may."))
    } else if in_stock == 0 {
        Some(refusal("sold_out", "That offer has no codes left."))
    } else if has_reached(had_today, offer.max_per_player_per_day)
        || has_reached(sold_today, offer.max_per_day)
    {
        Some(refusal("daily_limit", "No more of these can be had today."))
    } else {
        None
    })
}

/// The offers that have started and not ended, as `account` or a guest finds them.
pub async fn list_offers(
    database: &Database,
    settings: &TrailSettings,
    account: Option<i64>,
    today: Day,
) -> Result<Vec<Offer>, Unavailable> {
    let list = |pool| async move {
        let mut listed = Vec::new();
        for offer in settings
            .offers
            .iter()
            .filter(|offer| offer.has_started(today) && !offer.has_ended(today))
        {
            let obstacle = obstacle(pool, offer, account.unwrap_or(NO_ACCOUNT), today).await?;
            listed.push(offer.listing(obstacle.as_ref().map_or(OPEN, |refusal| &refusal.code)));
        }
        Ok(listed)
    };
    database.read(list).await
}

/// Records the offers in the settings, for the commands that are not given the settings.
pub async fn note_offers(database: &Database, settings: &TrailSettings) -> sqlx::Result<()> {
    for offer in &settings.offers {
        sqlx::query("INSERT INTO listed_offers (offer) VALUES ($1) ON CONFLICT DO NOTHING")
            .bind(offer.id.as_str())
            .execute(database.pool())
            .await?;
    }
    Ok(())
}
