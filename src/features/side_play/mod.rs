//! Runs a side round in its game, and shows its result.

mod bar;
mod play;
mod result;
mod tries;

pub use play::SidePlay;
