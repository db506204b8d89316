//! Reads JSON as people save it, with errors that name the key.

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
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    serde_json::from_str(text).map_err(|error| describe(text, &error))
}

fn describe(text: &str, error: &serde_json::Error) -> String {
    let earlier_lines =
        text.as_bytes().split(|&byte| byte == b'\n').take(error.line().saturating_sub(1));
    let offset = earlier_lines.map(|line| line.len() + 1).sum::<usize>() + error.column();
    let fault = error.to_string();
    // The last byte read may be the brace that ends the faulty value's object.
    // A missing field is the fault of that whole object, not of its last key.
    let path = open_keys(text, offset.saturating_sub(usize::from(!fault.starts_with("missing"))));
    if path.is_empty() { fault } else { format!("{path}: {fault}") }
}

/// The keys, joined with dots, whose values are being read at byte `offset`.
///
/// A library does this by wrapping every type's reader, which doubles their bytes.
fn open_keys(text: &str, offset: usize) -> String {
    let mut keys: Vec<&str> = Vec::new();
    let (mut string_start, mut last_string, mut escaped) = (None, "", false);
    for (at, byte) in text.bytes().enumerate().take(offset) {
        match (string_start, byte, keys.last_mut()) {
            (Some(_), ..) if escaped => escaped = false,
            (Some(_), b'\\', _) => escaped = true,
            (Some(start), b'"', _) => {
                (string_start, last_string) = (None, text.get(start..at).unwrap_or(""));
            }
            (Some(_), ..) => {}
            (None, b'"', _) => string_start = Some(at + 1),
            (None, b'{' | b'[', _) => keys.push(""),
            (None, b'}' | b']', _) => drop(keys.pop()),
            (None, b':', Some(key)) => *key = last_string,
            (None, b',', Some(key)) => *key = "",
            (None, ..) => {}
        }
    }
    keys.retain(|key| !key.is_empty());
    keys.join(".")
}
