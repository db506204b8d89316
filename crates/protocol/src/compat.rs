//! Released items that have been superseded. Each is re-exported at its old path.

#![allow(deprecated)]

pub use arcade_rules::{fields, read_over_default};

#[deprecated(note = "renamed to `LocalAccount`")]
pub type Purse = crate::shop::LocalAccount;
