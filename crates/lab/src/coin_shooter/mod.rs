//! Bots for Coin Bag Shooter.

mod balance;
mod bot;
mod options;

pub use balance::{balance, clear_percent};
pub use bot::Bot;
