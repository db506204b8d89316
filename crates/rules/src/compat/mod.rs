//! Released items that have been superseded. Each is re-exported at its old path.

#![allow(deprecated)]

#[deprecated(note = "derive `serde::Deserialize`, with `#[serde(default)]`")]
pub mod fields;
