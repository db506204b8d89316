//! Makes a change once, and logs it.

use super::access::Staff;
use super::log::Entry;
use super::{change_player, change_shop};
use crate::api::{Problem, parse_body, read_body};
use crate::app::Shared;
use crate::ledger::IdempotencyKey;
use crate::{App, vouchers};
use arcade_console_api::{Change, Done};
use axum::body::Body;
use axum::extract::State;
use axum::{Extension, Json};
use sqlx::AnyConnection;

/// Room for an event's level.
const MAX_BODY_BYTES: u32 = 256 * 1024;
const UNFINISHED: &str = "Began, and has not finished, to ";

pub async fn make(
    State(services): State<Shared>,
    Extension(app): Extension<App>,
    Extension(staff): Extension<Staff>,
    key: IdempotencyKey,
    body: Body,
) -> Result<Json<Done>, Problem> {
    let change: Change = parse_body(&read_body(body, MAX_BODY_BYTES).await?)?;
    let request = serde_json::json!(change).to_string();
    // PostgreSQL cannot store it.
    if request.contains("\\u0000") {
        return Err(Problem::invalid_body("Text may not hold the character U+0000."));
    }
    let entry = Entry::new(key, staff, &request, services.clock.now());
    let done = match change {
        Change::VoidCodes { offer } => {
            let void = async {
                Ok(format!(
                    "Voided all {} unsold codes of {offer}",
                    vouchers::void(&services.database, &offer, None).await?
                ))
            };
            in_batches(&services, &entry, format!("void every unsold code of {offer}"), void)
                .await?
        }
        change => in_one_transaction(&services, &entry, change).await?,
    };
    // So that the console's next request sees the change. Other servers find it within a second.
    app.refresh().await.unwrap_or_else(|error| tracing::warn!("{error:#}"));
    Ok(done)
}

async fn in_one_transaction(
    services: &Shared,
    entry: &Entry,
    change: Change,
) -> Result<Json<Done>, Problem> {
    let mut transaction = services.database.begin().await?;
    if !entry.begin(&mut transaction).await? {
        return Ok(Json(Done {
            summary: entry.earlier(&mut *transaction).await?.unwrap_or_default(),
        }));
    }
    let adds_to_settings = matches!(
        change,
        Change::CreateOffer(_)
            | Change::EditOffer(_)
            | Change::PauseOffer { is_paused: false, .. }
            | Change::SaveEvent { .. }
    );
    let summary = apply(services, entry, change, &mut transaction).await?;
    if adds_to_settings {
        change_shop::check_catalogue(&mut transaction, services).await?;
    }
    entry.finish(&mut transaction, &summary).await?;
    transaction.commit().await?;
    Ok(Json(Done { summary }))
}

/// Gives the log's summary. A refusal undoes all of it.
async fn apply(
    services: &Shared,
    entry: &Entry,
    change: Change,
    connection: &mut AnyConnection,
) -> Result<String, Problem> {
    match change {
        Change::CreateOffer(offer) => change_shop::create_offer(connection, services, &offer).await,
        Change::EditOffer(offer) => change_shop::edit_offer(connection, &offer).await,
        Change::PauseOffer { id, is_paused } => {
            change_shop::pause_offer(connection, services, &id, is_paused).await
        }
        Change::SaveEvent { event, level } => {
            change_shop::save_event(connection, services, event, level).await
        }
        Change::RemoveEvent { id } => change_shop::remove_event(connection, &id).await,
        Change::Refund { sale } => change_player::refund(connection, entry, sale).await,
        Change::Credit { player, currency, amount, reason } => {
            change_player::credit(connection, services, entry, &player, (amount, currency), &reason)
                .await
        }
        Change::Hold { player, is_on_hold } => {
            change_player::hold(connection, entry, &player, is_on_hold).await
        }
        Change::Anonymise { player } => change_player::anonymise(connection, entry, &player).await,
        Change::VoidCodes { .. } => unreachable!("it is made in batches"),
    }
}

/// For a change to the stock, which is too long for one transaction. It is logged before it begins.
/// If it is cut short, the log says so, and making it again finishes it.
pub async fn in_batches(
    services: &Shared,
    entry: &Entry,
    intent: String,
    work: impl Future<Output = anyhow::Result<String>>,
) -> Result<Json<Done>, Problem> {
    let mut transaction = services.database.begin().await?;
    if entry.begin(&mut transaction).await? {
        entry.finish(&mut transaction, &format!("{UNFINISHED}{intent}")).await?;
    }
    let summary = entry.earlier(&mut *transaction).await?.unwrap_or_default();
    transaction.commit().await?;
    if !summary.starts_with(UNFINISHED) {
        return Ok(Json(Done { summary }));
    }
    let summary = work.await.map_err(|error| sqlx::Error::Protocol(format!("{error:#}")))?;
    let mut transaction = services.database.begin().await?;
    entry.finish(&mut transaction, &summary).await?;
    transaction.commit().await?;
    Ok(Json(Done { summary }))
}
