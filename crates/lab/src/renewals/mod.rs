//! Bots for Renewal Rush. They see what a player sees, and make at most three inputs a second.

mod advanced;
mod balance;
mod bot;
mod ceiling;
mod classic;
mod worth;

pub use balance::balance;
pub use bot::{Bot, INPUTS_PER_SECOND};
pub use ceiling::might_save_everyone;
