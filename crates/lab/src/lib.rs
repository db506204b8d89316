//! Bots that play the real rules, and reports of how they did.

pub mod coin_shooter;
pub mod daily;
mod noise;
mod progress;
pub mod renewals;
pub mod report;
pub mod trail;
