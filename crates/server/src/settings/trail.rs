//! The `trail` part of the settings. Browsers are sent the offers, and read only the events.

use super::offer::{MAX_AMOUNT, OfferSettings, check_amount};
use crate::Timestamp;
use arcade_protocol::config::{EventConfig, MAX_EVENTS};
use arcade_protocol::json;
use arcade_rules::trail::Day;
use jiff::tz::TimeZone;
use schemars::JsonSchema;
use serde::Deserialize;

pub const MAX_OFFERS: usize = 50;
const MINUTES_A_DAY: u32 = 1440;
const ZONE_PATTERN: &str = "^[A-Z][A-Za-z0-9_+/-]+$";

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct TrailSettings {
    /// The time zone of the shop's days, such as Asia/Jakarta.
    #[schemars(with = "String", pattern(ZONE_PATTERN), extend("default" = "UTC"))]
    time_zone: Zone,
    /// The most diamonds that one player is paid in a day. The rest waits for later days.
    #[schemars(range(min = 1, max = MAX_AMOUNT))]
    pub max_diamonds_per_day: u32,
    /// What diamonds buy, in the order shown.
    #[schemars(length(max = MAX_OFFERS), extend("default" = []))]
    pub offers: Vec<OfferSettings>,
    /// Your own levels, from the editor.
    #[schemars(length(max = MAX_EVENTS), extend("default" = []))]
    pub(crate) events: Vec<EventConfig>,
}

impl Default for TrailSettings {
    fn default() -> Self {
        Self {
            time_zone: Zone(TimeZone::UTC),
            max_diamonds_per_day: 300,
            offers: Vec::new(),
            events: Vec::new(),
        }
    }
}

impl TrailSettings {
    /// Reads and checks this part of a whole settings file. An error names the key.
    pub(super) fn parse(file: &str) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct File {
            #[serde(default)]
            trail: TrailSettings,
        }
        let File { trail } = json::parse(file)?;
        trail.check().map_err(|fault| format!("trail.{fault}"))?;
        Ok(trail)
    }

    pub fn offer(&self, id: &str) -> Option<&OfferSettings> {
        self.offers.iter().find(|offer| offer.id == id)
    }

    /// Minutes since 1970 began on the operator's wall clock.
    pub fn local_minute(&self, now: Timestamp) -> u32 {
        let instant = jiff::Timestamp::from_millisecond(now.0).unwrap_or_default();
        let offset = self.time_zone.0.to_offset(instant).seconds();
        ((now.seconds() + i64::from(offset)) / 60).try_into().unwrap_or(0)
    }

    pub fn today(&self, now: Timestamp) -> Day {
        Day(self.local_minute(now) / MINUTES_A_DAY)
    }

    fn check(&self) -> Result<(), String> {
        check_amount("max_diamonds_per_day", Some(self.max_diamonds_per_day))?;
        if self.offers.len() > MAX_OFFERS {
            return Err(format!("offers: there may be at most {MAX_OFFERS}"));
        }
        for (index, offer) in self.offers.iter().enumerate() {
            if self.offers[..index].iter().any(|earlier| earlier.id == offer.id) {
                return Err(format!("offers: two have the id `{}`", offer.id));
            }
            offer.check().map_err(|fault| format!("offers: in `{}`, {fault}", offer.id))?;
        }
        EventConfig::check_all(&self.events)
    }
}

/// From the database of zones built into the program, so that all of its instances agree.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
struct Zone(TimeZone);

impl TryFrom<String> for Zone {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let unknown = |_| format!("must be a time zone such as Asia/Jakarta or UTC, not `{name}`");
        TimeZone::get(&name).map(Self).map_err(unknown)
    }
}
