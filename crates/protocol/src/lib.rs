//! What Bubble Arcade's browser app and its server agree on.

pub mod api;
mod compat;
pub mod config;
pub mod daily;
pub mod giving;
pub mod groups;
pub mod json;
#[cfg(feature = "openapi")]
pub mod openapi;
pub mod outbox;
pub mod records;
pub mod shop;

#[allow(deprecated)]
pub use compat::read_over_default;
