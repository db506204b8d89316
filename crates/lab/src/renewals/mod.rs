//! Reports on Renewal Rush.

mod balance;
mod ceiling;

pub use arcade_bots::renewals::{Bot, INPUTS_PER_SECOND};
pub use balance::balance;
pub use ceiling::might_save_everyone;
