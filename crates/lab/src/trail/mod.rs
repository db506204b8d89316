//! The making and checking of Bubble Trail's levels.

mod balance;
mod cli;
mod curve;
pub(crate) mod design;
mod earnings;
mod fingerprint;
mod generate;
mod prove;
mod sheet;
mod shelf;
mod solutions;
mod tune;
mod verify;

pub use arcade_bots::trail::{Bot, quick_targets};
pub use balance::balance;
pub use cli::Levels;
pub use fingerprint::fingerprint;
pub use generate::generate;
pub(crate) use generate::{Order, make_all};
pub use sheet::contact_sheet;
pub(crate) use sheet::quest_sheet;
pub use shelf::Shelf;
pub(crate) use shelf::{at, read_file, write_file};
pub(crate) use solutions::write_solutions;
pub use solutions::{Solution, read_solutions};
pub(crate) use verify::check_solution;
pub use verify::verify;
