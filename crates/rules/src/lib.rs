//! The rules of Bubble Arcade's games.
//!
//! Nothing here knows a browser, a clock, storage or ambient randomness, and
//! all arithmetic is integer or `+ − × ÷ √`. The same commands therefore give
//! the same round in every browser, on the server and in the lab.

pub mod coin_shooter;
mod compat;
pub mod daily;
mod dice;
mod digest;
pub mod hex;
mod money;
pub mod renewals;
mod rules;
pub mod share;
pub mod trail;
pub mod tuning;

#[allow(deprecated)]
pub use compat::fields;
pub use dice::Dice;
pub use digest::fnv;
pub use money::{Coins, Points, Rate};
pub use rules::{History, Outcome, Rules, Summary};
