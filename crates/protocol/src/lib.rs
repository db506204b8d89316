//! What Bubble Arcade's browser app and its server agree on.

pub mod api;
pub mod config;
pub mod json;
pub mod outbox;
pub mod shop;

pub use arcade_rules::read_over_default;
