//! The offers and events that were made in the console. They are added to those in the settings,
//! and give way to one there that has the same id.

use crate::app::Shared;
use crate::database::from_json;
use crate::settings::{MAX_OFFERS, OfferSettings, Settings, TrailSettings};
use crate::shop::Offered;
use arcade_console_api::{Event, Offer};
use arcade_protocol::config::{EventConfig, MAX_EVENTS};
use arcade_protocol::json;
use axum::Router;
use axum::http::header;
use axum::routing::get;
use serde_json::{Value, json};
use sqlx::AnyConnection;

pub struct Catalogue {
    /// What it was made from.
    pub rows: CatalogueRows,
    pub offers: Vec<OwnOffer>,
    pub events: Vec<OwnEvent>,
}

pub struct OwnOffer {
    pub settings: OfferSettings,
    pub is_paused: bool,
}

pub struct OwnEvent {
    pub event: Event,
    level: String,
    offered: Offered,
}

/// The stored offers and events. A server rebuilds its routes only when these change.
#[derive(PartialEq)]
pub struct CatalogueRows {
    /// Each one's settings, and whether it is paused.
    offers: Vec<(String, i64)>,
    /// Each one's settings, and its level.
    events: Vec<(String, String)>,
}

impl CatalogueRows {
    pub async fn read(connection: &mut AnyConnection) -> sqlx::Result<Self> {
        let offers = "SELECT settings, is_paused FROM console_offers ORDER BY created_at_ms, id";
        let events = "SELECT settings, level FROM console_events ORDER BY id";
        Ok(Self {
            offers: sqlx::query_as(offers).fetch_all(&mut *connection).await?,
            events: sqlx::query_as(events).fetch_all(connection).await?,
        })
    }
}

impl Catalogue {
    pub async fn load(connection: &mut AnyConnection, file: &TrailSettings) -> sqlx::Result<Self> {
        let rows = CatalogueRows::read(connection).await?;
        let unreadable = |fault: String| sqlx::Error::Decode(fault.into());
        let (mut offers, mut events) = (Vec::new(), Vec::new());
        for (offer, is_paused) in &rows.offers {
            let settings = read_offer(&from_json(offer)?).map_err(unreadable)?;
            offers.push(OwnOffer { settings, is_paused: *is_paused != 0 });
        }
        for (event, level) in &rows.events {
            events.push(OwnEvent::read(from_json(event)?, level.clone()).map_err(unreadable)?);
        }
        offers.retain(|own| file.offer(&own.settings.id).is_none());
        events
            .retain(|own| file.events.iter().all(|listed| listed.level() != own.offered.quest.id));
        events.truncate(MAX_EVENTS - file.events.len());
        Ok(Self { rows, offers, events })
    }

    /// The file's settings with these in them, and in their text, which browsers read.
    pub fn added_to(&self, file: &Settings) -> anyhow::Result<Settings> {
        let offers = self
            .offers
            .iter()
            .filter(|own| !own.is_paused)
            .take(MAX_OFFERS - file.trail().offers.len());
        let settings =
            file.with_more("offers", offers.map(|own| json!(own.settings.as_written())).collect())?;
        settings.with_more("events", self.events.iter().map(|own| as_setting(&own.event)).collect())
    }

    pub fn levels(&self) -> Vec<Offered> {
        self.events.iter().map(|own| own.offered.clone()).collect()
    }

    /// Where browsers look for an event's file.
    pub fn level_files(&self) -> Router<Shared> {
        self.events.iter().fold(Router::new(), |router, OwnEvent { event, level, .. }| {
            let answer = ([(header::CACHE_CONTROL, "no-cache")], level.clone());
            router.route(&format!("/events/{}", file_name(&event.id)), get(async move || answer))
        })
    }
}

/// Checks it as an offer in the settings is checked.
pub fn read_offer(offer: &Offer) -> Result<OfferSettings, String> {
    let settings: OfferSettings = json::parse(&json!(offer).to_string())?;
    settings.check().map(|()| settings)
}

impl OwnEvent {
    /// Checks it as an event in the settings is checked. The level must prove that it can be won.
    pub fn read(event: Event, level: String) -> Result<Self, String> {
        let config: EventConfig = json::parse(&as_setting(&event).to_string())?;
        EventConfig::check_all(std::slice::from_ref(&config))?;
        let quest = config
            .read_level(&level)
            .map_err(|fault| format!("The level cannot be used: {fault}"))?;
        let offered =
            Offered { quest, diamonds: config.diamonds(), days: config.days(), retired_at: None };
        Ok(Self { event, level, offered })
    }
}

fn as_setting(Event { id, title, starts, ends, diamonds, .. }: &Event) -> Value {
    json!({"id": id, "file": file_name(id), "title": title, "starts": starts, "ends": ends, "diamonds": diamonds})
}

fn file_name(id: &str) -> String {
    format!("console.{id}.txt")
}
