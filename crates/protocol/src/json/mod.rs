//! `serde_json`, as the browser and the server both use it, so that they accept the same text.
//!
//! Text may start with a byte-order mark, a whole number may be written `45.0`, a struct is read
//! only from an object, and values nest at most 64 deep.

mod adapter;
mod depth;

#[allow(deprecated)]
pub use crate::compat::fields;

use adapter::Adapter;
use serde::Serialize;
use serde::de::{DeserializeOwned, Error as _};
use serde_json::de::StrRead;
use serde_json::{Deserializer, Error};
use serde_path_to_error::Segment;

/// Parses text whose errors a person will read: each names its key, line and column.
///
/// ```
/// use arcade_protocol::{api::CollectRequest, json};
///
/// let error = json::parse::<CollectRequest>(r#"{"rate": {"points": "ten"}}"#).unwrap_err();
/// assert!(error.starts_with("rate.points: invalid type"));
/// ```
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let mut reader = reader(text).map_err(|error| error.to_string())?;
    let value = serde_path_to_error::deserialize(Adapter(&mut reader)).map_err(describe)?;
    reader.end().map_err(|error| error.to_string())?;
    Ok(value)
}

/// As [`parse`], but errors name no key, which makes it a smaller download. For replies and saves.
pub fn from_str<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    let mut reader = reader(text)?;
    let value = T::deserialize(Adapter(&mut reader))?;
    reader.end()?;
    Ok(value)
}

/// Writes `value` on one line.
///
/// ```
/// use arcade_protocol::{api::LevelUp, json};
///
/// assert_eq!(json::write(&LevelUp { level: 2 })?, r#"{"level":2}"#);
/// # Ok::<(), String>(())
/// ```
pub fn write<T: Serialize>(value: &T) -> Result<String, String> {
    serde_json::to_string(value).map_err(|error| error.to_string())
}

fn reader(text: &str) -> Result<Deserializer<StrRead<'_>>, Error> {
    if depth::exceeds_limit(text) {
        return Err(Error::custom("values are nested too deeply"));
    }
    Ok(Deserializer::from_str(text.strip_prefix('\u{feff}').unwrap_or(text)))
}

/// Names keys only, as the checks that follow parsing do. The line and column place a list's item.
fn describe(error: serde_path_to_error::Error<Error>) -> String {
    let keys = error.path().iter().filter_map(|segment| match segment {
        Segment::Map { key } => Some(key.as_str()),
        _ => None,
    });
    let (path, fault) = (keys.collect::<Vec<_>>().join("."), error.inner());
    if path.is_empty() { fault.to_string() } else { format!("{path}: {fault}") }
}
