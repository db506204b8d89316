//! `config.json`, as the server obeys it and as it hands it to browsers.

mod brand;
mod offer;
mod records;
pub mod schema;
mod trail;

pub(crate) use brand::{Brand, GAMES};
pub use offer::OfferSettings;
pub(crate) use trail::MAX_OFFERS;
pub use trail::TrailSettings;

use crate::Timestamp;
use anyhow::{Context, anyhow};
use arcade_protocol::config::{CauseConfig, Config, DailyConfig, MAX_BYTES};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use records::RecordKeys;
use ring::digest::{SHA256, digest};
use serde_json::Value;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Checked settings with the text that they came from, so that the two cannot differ.
#[derive(Clone, Debug)]
pub struct Settings {
    config: Arc<Config>,
    trail: Arc<TrailSettings>,
    daily: Arc<DailyConfig>,
    causes: Arc<[CauseConfig]>,
    brand: Arc<Brand>,
    records: RecordKeys,
    text: Arc<str>,
    etag: Arc<str>,
    /// Where the file is, if they came from one.
    folder: Option<PathBuf>,
}

impl Settings {
    /// An error names the key. Empty text is the defaults.
    pub fn parse(text: &str) -> anyhow::Result<Self> {
        Self::parse_parts(text).map_err(anyhow::Error::msg)
    }

    fn parse_parts(text: &str) -> Result<Self, String> {
        let config = Config::parse(text)?;
        // JSON on the wire has no byte-order mark.
        let text = text.trim_start_matches('\u{feff}');
        let text = if text.trim_ascii().is_empty() { "{}" } else { text };
        let (trail, daily) = (TrailSettings::parse(text)?, DailyConfig::parse_part(text)?);
        for (game, reward) in daily.rewards() {
            require(
                reward.coins <= config.coin_shooter.max_coins_per_day,
                format!("coin_shooter.max_coins_per_day: must be enough for daily.{game}.coins"),
            )?;
        }
        Ok(Self {
            config: config.into(),
            trail: trail.into(),
            daily: daily.into(),
            causes: CauseConfig::parse_all(text)?.into(),
            brand: Brand::parse(text)?.into(),
            records: RecordKeys::parse(text)?,
            text: text.into(),
            etag: etag_of(text).into(),
            folder: None,
        })
    }

    pub fn load(file: &Path) -> anyhow::Result<Self> {
        let settings = read_text(file, MAX_BYTES).and_then(|text| Self::parse(&text));
        let settings =
            settings.with_context(|| format!("cannot use the settings in {}", file.display()))?;
        Ok(Self { folder: file.parent().map(Into::into), ..settings })
    }

    /// These settings, with each key of `defaults` where that key is unset.
    pub fn with_defaults(&self, defaults: &Value) -> anyhow::Result<Self> {
        let mut keys = serde_json::from_str(&self.text)?;
        fill_in(&mut keys, defaults);
        Ok(Self { folder: self.folder.clone(), ..Self::parse(&keys.to_string())? })
    }

    /// These settings, with `more` at the end of the list `key` in `trail`.
    pub(crate) fn with_more(&self, key: &str, more: Vec<Value>) -> anyhow::Result<Self> {
        if more.is_empty() {
            return Ok(self.clone());
        }
        let mut keys: Value = serde_json::from_str(&self.text)?;
        fill_in(&mut keys, &serde_json::json!({"trail": {key: []}}));
        let list = keys.pointer_mut(&format!("/trail/{key}")).and_then(Value::as_array_mut);
        list.context("trail: must be an object")?.extend(more);
        Ok(Self { folder: self.folder.clone(), ..Self::parse(&keys.to_string())? })
    }

    pub(crate) fn records(&self) -> RecordKeys {
        self.records
    }

    pub(crate) fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    pub fn trail(&self) -> &Arc<TrailSettings> {
        &self.trail
    }

    pub(crate) fn daily(&self) -> &DailyConfig {
        &self.daily
    }

    pub(crate) fn causes(&self) -> &[CauseConfig] {
        &self.causes
    }

    pub(crate) fn is_cause_open(&self, id: &str, now: Timestamp) -> bool {
        let is_current =
            |cause: &CauseConfig| cause.ends.is_none_or(|last| now.day() <= last.number().into());
        self.causes.iter().any(|cause| cause.id == id && is_current(cause))
    }

    pub(crate) fn brand(&self) -> &Brand {
        &self.brand
    }

    pub(crate) fn has_game(&self, game: &str) -> bool {
        self.brand.games.iter().any(|listed| listed == game)
    }

    pub fn config(&self) -> &Arc<Config> {
        &self.config
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn etag(&self) -> &str {
        &self.etag
    }
}

/// One of the operator's files, which browsers will read too.
pub(crate) fn read_text(file: &Path, max_bytes: usize) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    File::open(file)?.take(max_bytes as u64 + 1).read_to_end(&mut bytes)?;
    anyhow::ensure!(bytes.len() <= max_bytes, "the file is larger than {max_bytes} bytes");
    String::from_utf8(bytes).map_err(|_| anyhow!("the file must be saved as UTF-8"))
}

pub(crate) fn etag_of(text: &str) -> String {
    format!(
        "\"{}\"",
        BASE64_URL_SAFE_NO_PAD.encode(&digest(&SHA256, text.as_bytes()).as_ref()[..12])
    )
}

fn require(holds: bool, fault: impl Into<String>) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.into()) }
}

fn fill_in(value: &mut Value, default: &Value) {
    match (value, default) {
        (value @ Value::Null, _) => *value = default.clone(),
        (Value::Object(keys), Value::Object(defaults)) => {
            for (key, default) in defaults {
                fill_in(keys.entry(key).or_insert(Value::Null), default);
            }
        }
        _ => {}
    }
}
