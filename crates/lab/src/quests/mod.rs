//! The making and checking of Bubble Trail's quests.

mod balance;
mod cli;
mod design;
mod generate;
mod verify;

pub use cli::Quests;
