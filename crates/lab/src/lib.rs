//! Has the bots play the real rules, to report on balance and to make levels.

pub mod coin_shooter;
pub mod daily;
mod files;
mod progress;
pub mod quests;
pub mod renewals;
pub mod report;
pub mod trail;
