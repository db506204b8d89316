//! Bots for Renewal Rush. They see what a player sees, and make at most three inputs a second.

mod advanced;
mod bot;
mod classic;
mod worth;

pub use bot::{Bot, INPUTS_PER_SECOND};
