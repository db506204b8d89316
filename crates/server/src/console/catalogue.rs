//! The offers and events that were made in the console. They join those in the settings, which hold over them.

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
use sqlx::AnyPool;

#[derive(Default)]
pub struct Catalogue {
    /// How many changes the log had when it was read.
    pub changes: i64,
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

impl Catalogue {
    pub async fn count_changes(pool: &AnyPool) -> sqlx::Result<i64> {
        sqlx::query_scalar("SELECT COUNT(*) FROM console_log").fetch_one(pool).await
    }

    pub async fn load(pool: &AnyPool, file: &TrailSettings) -> sqlx::Result<Self> {
        let mut catalogue = Self { changes: Self::count_changes(pool).await?, ..Self::default() };
        let unreadable = |fault: String| sqlx::Error::Decode(fault.into());
        let offers = sqlx::query_as::<_, (String, i64)>(
            "SELECT settings, is_paused FROM console_offers ORDER BY created_at_ms, id",
        );
        for (offer, is_paused) in offers.fetch_all(pool).await? {
            let settings = read_offer(&from_json(&offer)?).map_err(unreadable)?;
            catalogue.offers.push(OwnOffer { settings, is_paused: is_paused != 0 });
        }
        let events = sqlx::query_as::<_, (String, String)>(
            "SELECT settings, level FROM console_events ORDER BY id",
        );
        for (event, level) in events.fetch_all(pool).await? {
            catalogue.events.push(OwnEvent::read(from_json(&event)?, level).map_err(unreadable)?);
        }
        catalogue.offers.retain(|own| file.offer(&own.settings.id).is_none());
        catalogue
            .events
            .retain(|own| file.events.iter().all(|listed| listed.level() != own.offered.quest.id));
        catalogue.events.truncate(MAX_EVENTS - file.events.len());
        Ok(catalogue)
    }

    /// Into their text too, which browsers read.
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

/// By the settings' own rules.
pub fn read_offer(offer: &Offer) -> Result<OfferSettings, String> {
    let settings: OfferSettings = json::parse(&json!(offer).to_string())?;
    settings.check().map(|()| settings)
}

impl OwnEvent {
    /// By the settings' own rules. The level must prove that it can be won.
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
