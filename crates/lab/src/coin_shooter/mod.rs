//! Bots for Coin Bag Shooter.

mod advice;
mod balance;
mod bot;
mod options;

pub use advice::advice;
pub use balance::{balance, clear_percent};
pub use bot::Bot;
