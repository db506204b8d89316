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
pub(crate) use generate::{Order, make_all};
pub use sheet::contact_sheet;
pub use shelf::Shelf;
pub(crate) use shelf::{read_file, write_file};
pub use solutions::{Solution, read_solutions};
pub use verify::verify;
