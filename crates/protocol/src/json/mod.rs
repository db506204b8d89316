//! JSON for serde, with errors that name the key.
//!
//! It stands in for `serde_json`, which costs the browser 25 KB more, mostly
//! for fractions; no format of ours has any. The server reads with it too, so
//! both sides accept the same files, and tests hold it to `serde_json`'s answers.

mod error;
mod read;
mod syntax;
mod write;

pub use arcade_rules::fields;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Parses `text`, which may start with a byte-order mark.
///
/// ```
/// use arcade_protocol::{api::CollectRequest, json};
///
/// let error = json::parse::<CollectRequest>(r#"{"rate": {"points": "ten"}}"#).unwrap_err();
/// assert!(error.starts_with("rate.points: invalid type"));
/// ```
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let value = syntax::parse(text.strip_prefix('\u{feff}').unwrap_or(text))?;
    T::deserialize(&value).map_err(error::Error::into_message)
}

/// Writes `value` on one line. Fractions, bytes and enum variants of several fields are refused.
///
/// ```
/// use arcade_protocol::{api::LevelUp, json};
///
/// assert_eq!(json::write(&LevelUp { level: 2 })?, r#"{"level":2}"#);
/// # Ok::<(), String>(())
/// ```
pub fn write<T: Serialize>(value: &T) -> Result<String, String> {
    let mut writer = write::Writer::default();
    value.serialize(&mut writer).map_err(error::Error::into_message)?;
    Ok(writer.text)
}
