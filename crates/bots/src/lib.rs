//! Models of players. They play the real rules, and like those know no browser, clock or thread.

pub mod coin_shooter;
mod noise;
pub mod renewals;
pub mod trail;
