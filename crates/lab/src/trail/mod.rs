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
pub(crate) use balance::casual_win_percent;
pub use cli::Levels;
pub use fingerprint::fingerprint;
pub use generate::generate;
pub(crate) use generate::{LevelSpec, make_all};
pub use sheet::contact_sheet;
pub(crate) use sheet::quest_sheet;
pub use shelf::Shelf;
pub(crate) use shelf::pack_text;
pub use solutions::{Solution, read_solutions};
pub(crate) use solutions::{load_solutions, save_solutions};
pub(crate) use verify::check_solution;
pub use verify::verify;
