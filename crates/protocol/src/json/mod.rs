//! JSON, as the browser and the server both read it into serde's derives.
//!
//! Text may start with a byte-order mark, a whole number may be written `45.0`, a struct is read
//! only from an object, and values nest at most 64 deep.
//!
//! Text is parsed into a tree, and types are read from that. Reading them straight from the text
//! would put much of the parser into the download once more for each type.

mod depth;
mod fault;
#[cfg_attr(all(feature = "browser", target_arch = "wasm32"), path = "browser_parser.rs")]
mod parser;
mod reader;
mod value;

#[allow(deprecated)]
pub use crate::compat::fields;

use serde::Serialize;
use serde::de::DeserializeOwned;
use value::Value;

/// An error names its key, or for a fault of syntax its line and column.
///
/// ```
/// use arcade_protocol::{api::CollectRequest, json};
///
/// let error = json::parse::<CollectRequest>(r#"{"rate": {"points": "ten"}}"#).unwrap_err();
/// assert!(error.starts_with("rate.points: invalid type"));
/// ```
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    Document::parse(text)?.read()
}

/// Parsed text, from which several types can be read.
pub struct Document(Value);

impl Document {
    /// An error gives its line and column.
    pub fn parse(text: &str) -> Result<Self, String> {
        if depth::exceeds_limit(text) {
            return Err("values are nested too deeply".into());
        }
        parser::parse(text.strip_prefix('\u{feff}').unwrap_or(text)).map(Self)
    }

    /// An error names its key.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, String> {
        T::deserialize(&self.0).map_err(|fault| fault.to_string())
    }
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
