//! Changes to offers and events. Each gives its summary for the log.

use super::catalogue::{Catalogue, OwnEvent, read_offer};
use super::refused;
use crate::api::Problem;
use crate::app::Shared;
use crate::database::{from_json, to_json};
use crate::settings::MAX_OFFERS;
use arcade_console_api::{Event, Offer};
use arcade_protocol::config::{MAX_EVENTS, is_name};
use arcade_rules::trail::LevelId;
use serde_json::{Value, json};
use sqlx::AnyConnection;

/// The id is part of its file's name, which has a limit of its own.
const MAX_EVENT_ID_BYTES: usize = 48;

pub async fn create_offer(
    connection: &mut AnyConnection,
    services: &Shared,
    offer: &Offer,
) -> Result<String, Problem> {
    read_offer(offer).map_err(refused)?;
    let (trail, now) = (services.settings.trail(), services.clock.now());
    check_room(services)?;
    let insert = sqlx::query(
        "INSERT INTO console_offers (id, settings, created_at_ms) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
    );
    let inserted = insert
        .bind(offer.id.as_str())
        .bind(to_json(offer)?)
        .bind(now.0)
        .execute(connection)
        .await?;
    if inserted.rows_affected() == 0 || trail.offer(&offer.id).is_some() {
        return Err(refused(format!("There is already an offer with the id {}.", offer.id)));
    }
    Ok(format!("Created the offer {}: “{}”, for {} diamonds", offer.id, offer.title, offer.price))
}

pub async fn edit_offer(connection: &mut AnyConnection, offer: &Offer) -> Result<String, Problem> {
    read_offer(offer).map_err(refused)?;
    let old = sqlx::query_scalar::<_, String>("SELECT settings FROM console_offers WHERE id = $1")
        .bind(offer.id.as_str());
    let old: Value = from_json(
        &old.fetch_optional(&mut *connection).await?.ok_or_else(|| not_ours(&offer.id))?,
    )?;
    let codes =
        sqlx::query("SELECT id FROM vouchers WHERE offer = $1 AND state = 'unissued' LIMIT 1")
            .bind(offer.id.as_str());
    if old["shared_code"] != offer.shared_code
        && codes.fetch_optional(&mut *connection).await?.is_some()
    {
        return Err(refused(
            "To change whether buyers share a code, first void the offer's unsold codes.",
        ));
    }
    let update = sqlx::query("UPDATE console_offers SET settings = $2 WHERE id = $1");
    update.bind(offer.id.as_str()).bind(to_json(offer)?).execute(connection).await?;
    let new = json!(offer);
    let changed = new.as_object().into_iter().flatten().filter(|(key, value)| old[key] != **value);
    let written =
        |value: &Value| if value.is_null() { "nothing".into() } else { value.to_string() };
    let changes: Vec<String> = changed
        .map(|(key, value)| {
            format!("; {} from {} to {}", key.replace('_', " "), written(&old[key]), written(value))
        })
        .collect();
    Ok(format!("Edited the offer {}{}", offer.id, changes.concat()))
}

pub async fn pause_offer(
    connection: &mut AnyConnection,
    services: &Shared,
    id: &str,
    is_paused: bool,
) -> Result<String, Problem> {
    if !is_paused {
        check_room(services)?;
    }
    let update = sqlx::query("UPDATE console_offers SET is_paused = $2 WHERE id = $1")
        .bind(id)
        .bind(i64::from(is_paused));
    match update.execute(connection).await?.rows_affected() {
        0 => Err(not_ours(id)),
        _ => Ok(format!("{} the offer {id}", if is_paused { "Paused" } else { "Resumed" })),
    }
}

pub async fn save_event(
    connection: &mut AnyConnection,
    services: &Shared,
    event: Event,
    level: String,
) -> Result<String, Problem> {
    if !is_name(&event.id) || event.id.len() > MAX_EVENT_ID_BYTES {
        return Err(refused(format!(
            "The id must be 1 to {MAX_EVENT_ID_BYTES} letters, digits, `-`, `_` or `.`"
        )));
    }
    let listed = &services.settings.trail().events;
    let is_replaced = services.catalogue.events.iter().any(|own| own.event.id == event.id);
    if !is_replaced && listed.len() >= MAX_EVENTS {
        return Err(refused(format!("There may be {MAX_EVENTS} events. Remove one first.")));
    }
    if !is_replaced && listed.iter().any(|other| other.level() == LevelId::of_event(&event.id)) {
        return Err(refused(format!("The id {} is taken. Choose another.", event.id)));
    }
    OwnEvent::read(event.clone(), level.clone()).map_err(refused)?;
    let save = sqlx::query(
        "INSERT INTO console_events (id, settings, level) VALUES ($1, $2, $3)
         ON CONFLICT (id) DO UPDATE SET settings = excluded.settings, level = excluded.level",
    );
    save.bind(event.id.as_str()).bind(to_json(&event)?).bind(level).execute(connection).await?;
    Ok(format!(
        "Uploaded the event {}: “{}”, paying {} diamonds",
        event.id, event.title, event.diamonds
    ))
}

pub async fn remove_event(connection: &mut AnyConnection, id: &str) -> Result<String, Problem> {
    match sqlx::query("DELETE FROM console_events WHERE id = $1")
        .bind(id)
        .execute(connection)
        .await?
        .rows_affected()
    {
        0 => Err(not_ours(id)),
        _ => Ok(format!("Removed the event {id}")),
    }
}

/// No server could start with a catalogue that makes the settings too large.
pub async fn check_catalogue(
    connection: &mut AnyConnection,
    services: &Shared,
) -> Result<(), Problem> {
    let file = &services.file_settings;
    let joined = Catalogue::load(connection, file.trail()).await?.added_to(file);
    joined
        .map(drop)
        .map_err(|fault| refused(format!("That cannot be added to the settings: {fault}")))
}

fn check_room(services: &Shared) -> Result<(), Problem> {
    match services.settings.trail().offers.len() {
        ..MAX_OFFERS => Ok(()),
        _ => Err(refused(format!(
            "There may be {MAX_OFFERS} offers that are not paused. Pause one first."
        ))),
    }
}

fn not_ours(id: &str) -> Problem {
    refused(format!("{id} was not made in the console, so it cannot be changed here."))
}
