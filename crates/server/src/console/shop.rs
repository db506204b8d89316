//! The shop's page: each offer with its stock, the events, and the latest sales.

use crate::Timestamp;
use crate::api::Problem;
use crate::app::Shared;
use crate::settings::OfferSettings;
use crate::vouchers::count_unissued;
use arcade_console_api::{Event, OfferLine, Sale, Shop};
use arcade_protocol::config::EventConfig;
use arcade_rules::trail::Day;
use axum::Json;
use axum::extract::State;
use sqlx::{AnyPool, AssertSqlSafe};

const PACE_DAYS: i64 = 14;
const LOW_DAYS: i64 = 7;
const LOW_CODES: i64 = 5;
const SALES_LISTED: u32 = 30;

pub async fn page(State(services): State<Shared>) -> Result<Json<Shop>, Problem> {
    let (trail, own) = (services.settings.trail(), &services.catalogue);
    let today = trail.today(services.clock.now());
    let is_own = |id: &str| own.offers.iter().any(|offer| offer.settings.id == id);
    let of_file = trail.offers.iter().filter(|offer| !is_own(&offer.id)).map(|offer| (offer, None));
    let offers: Vec<_> = own
        .offers
        .iter()
        .rev()
        .map(|offer| (&offer.settings, Some(offer.is_paused)))
        .chain(of_file)
        .collect();
    let event = |event: &EventConfig| Event {
        id: event.id.clone(),
        title: event.title.clone(),
        starts: event.starts.map(|date| date.to_string()),
        ends: event.ends.map(|date| date.to_string()),
        diamonds: event.diamonds().0,
        is_read_only: own.events.iter().all(|own| own.event.id != event.id),
    };
    let events = trail.events.iter().map(event).collect();
    let read = |pool| async move {
        let mut lines = Vec::new();
        for (offer, is_paused) in offers {
            lines.push(line(pool, offer, is_paused, today).await?);
        }
        Ok(Shop { offers: lines, events, sales: sales(pool, None).await? })
    };
    Ok(Json(services.database.read(read).await?))
}

/// `is_paused` is `None` for an offer in the settings.
async fn line(
    pool: &AnyPool,
    offer: &OfferSettings,
    is_paused: Option<bool>,
    today: Day,
) -> sqlx::Result<OfferLine> {
    let query = sqlx::query_as::<_, (i64, i64, i64)>(
        "SELECT COUNT(*), COUNT(CASE WHEN day > $2 THEN 1 END), COALESCE(MIN(day), 0) FROM redemptions
         WHERE offer = $1 AND refunded_at_ms IS NULL",
    );
    let day = i64::from(today.0);
    let (sold, lately, first_day) =
        query.bind(offer.id.as_str()).bind(day - PACE_DAYS).fetch_one(pool).await?;
    let codes_left = count_unissued(pool, &offer.id).await?;
    let days_left = (lately > 0 && !offer.shared_code)
        .then(|| codes_left * (day + 1 - first_day).clamp(1, PACE_DAYS) / lately);
    let warning = match days_left {
        _ if offer.has_ended(today) || is_paused == Some(true) => None,
        _ if codes_left == 0 => Some("It has no codes, so nobody can buy it."),
        _ if offer.shared_code => None,
        Some(..LOW_DAYS) => Some("Its codes will run out within a week."),
        _ => (codes_left < LOW_CODES).then_some("It has few codes left."),
    };
    let state = match is_paused {
        Some(true) => "Paused",
        _ if offer.has_ended(today) => "Ended",
        _ if !offer.has_started(today) => "Scheduled",
        _ if codes_left == 0 => "Out of stock",
        _ => "On sale",
    };
    Ok(OfferLine {
        offer: offer.as_written(),
        is_read_only: is_paused.is_none(),
        is_paused: is_paused == Some(true),
        state: state.into(),
        codes_left,
        sold,
        days_left,
        warning: warning.map(Into::into),
    })
}

/// The latest of one account, or of all.
pub async fn sales(pool: &AnyPool, account: Option<i64>) -> sqlx::Result<Vec<Sale>> {
    let whose = account.map(|account| format!("WHERE account_id = {account}")).unwrap_or_default();
    let sql = format!(
        "SELECT redemptions.id, at_ms, player, redemptions.offer, code, price, refunded_at_ms
         FROM redemptions JOIN accounts ON accounts.id = account_id JOIN vouchers ON vouchers.id = voucher_id
         {whose} ORDER BY redemptions.id DESC LIMIT {SALES_LISTED}"
    );
    let mut rows = sqlx::query_as::<_, (i64, i64, String, String, String, i64, Option<i64>)>(
        AssertSqlSafe(sql),
    )
    .fetch_all(pool)
    .await?;
    rows.sort_by_key(|&(_, at_ms, ..)| std::cmp::Reverse(at_ms));
    let sale =
        |(id, at_ms, player, offer, code, price, refunded): (_, _, _, _, _, _, Option<i64>)| Sale {
            id,
            time: Timestamp(at_ms).to_string(),
            player,
            offer,
            code,
            price,
            is_refunded: refunded.is_some(),
        };
    Ok(rows.into_iter().map(sale).collect())
}
