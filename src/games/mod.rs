//! One folder a game. Games never import each other, and `app::games` lists them.

mod board_words;
pub mod coin_shooter;
pub mod renewals;
pub mod trail;
