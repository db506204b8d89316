//! Bubble Trail's bots, and the making and checking of its levels.

mod balance;
mod bot;
mod cli;
mod curve;
mod design;
mod fingerprint;
mod generate;
mod sheet;
mod shelf;
mod solutions;
mod tune;
mod verify;

pub use balance::balance;
pub use bot::{Bot, quick_targets};
pub use cli::Levels;
pub use fingerprint::fingerprint;
pub use generate::generate;
pub use sheet::contact_sheet;
pub use shelf::Shelf;
pub use solutions::{Solution, read_solutions};
pub use verify::verify;
