//! One folder a game. Games never import each other.

pub mod coin_shooter;
pub mod renewals;
pub mod trail;
