//! Reports on Coin Bag Shooter.

mod advice;
mod balance;

pub use advice::advice;
pub use arcade_bots::coin_shooter::Bot;
pub use balance::{balance, clear_percent};
