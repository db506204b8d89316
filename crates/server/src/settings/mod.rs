//! `config.json`, as the server obeys it and as it hands it to browsers.

pub mod schema;

use anyhow::{Context, anyhow};
use arcade_protocol::config::{Config, MAX_BYTES};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use ring::digest::{SHA256, digest};
use serde_json::{Map, Value};
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

/// Checked settings with the text that they came from, so that the two cannot differ.
#[derive(Clone, Debug)]
pub struct Settings {
    config: Arc<Config>,
    text: String,
    etag: String,
}

impl Settings {
    /// An error names the key. Empty text is the defaults.
    pub fn parse(text: &str) -> anyhow::Result<Self> {
        let config = Arc::new(Config::parse(text).map_err(|fault| anyhow!(fault))?);
        // JSON on the wire has no byte-order mark.
        let text = text.trim_start_matches('\u{feff}');
        let text = if text.trim_ascii().is_empty() { "{}" } else { text };
        let hash = BASE64_URL_SAFE_NO_PAD.encode(&digest(&SHA256, text.as_bytes()).as_ref()[..12]);
        Ok(Self { config, text: text.into(), etag: format!("\"{hash}\"") })
    }

    pub fn load(file: &Path) -> anyhow::Result<Self> {
        let read = || {
            let mut bytes = Vec::new();
            File::open(file)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
            anyhow::ensure!(bytes.len() <= MAX_BYTES, "the file is larger than {MAX_BYTES} bytes");
            Self::parse(
                str::from_utf8(&bytes).map_err(|_| anyhow!("the file must be saved as UTF-8"))?,
            )
        };
        read().with_context(|| format!("cannot use the settings in {}", file.display()))
    }

    /// These settings, with each of `defaults` where that key is unset.
    pub fn with_defaults(&self, defaults: &[(&str, &str)]) -> anyhow::Result<Self> {
        let mut keys: Map<String, Value> = serde_json::from_str(&self.text)?;
        for &(key, default) in defaults {
            if keys.get(key).is_none_or(Value::is_null) {
                keys.insert(key.into(), default.into());
            }
        }
        Self::parse(&Value::Object(keys).to_string())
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
