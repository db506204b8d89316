//! Bots for Coin Bag Shooter.

mod bot;
mod options;

pub use bot::Bot;
