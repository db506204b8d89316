//! `play_records`.

use arcade_protocol::json;
use schemars::JsonSchema;
use serde::Deserialize;

/// A record must outlast the visits that can still be sent again.
const MIN_DAYS: u32 = 40;
const MAX_DAYS: u32 = 730;

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct RecordKeys {
    /// Whether the games report visits and rounds to arcade-server, for its console.
    pub play_records: bool,
    /// A player's record is deleted so many days after their last visit.
    #[schemars(range(min = MIN_DAYS, max = MAX_DAYS), extend("default" = 90))]
    pub play_records_days: u32,
}

impl Default for RecordKeys {
    fn default() -> Self {
        Self { play_records: false, play_records_days: 90 }
    }
}

impl RecordKeys {
    /// From a whole settings file. An error names the key.
    pub(super) fn parse(file: &str) -> Result<Self, String> {
        match json::parse::<Self>(file)? {
            keys if (MIN_DAYS..=MAX_DAYS).contains(&keys.play_records_days) => Ok(keys),
            _ => Err(format!("play_records_days: must be from {MIN_DAYS} to {MAX_DAYS}")),
        }
    }
}
