//! Private groups of players, and their tables of daily scores.

mod change;
mod membership;
mod person;
mod privacy;
mod read;
mod table;

pub use change::{Action, ChangeGroup, rename_member};
pub use membership::Membership;
pub use person::{Person, clean_name};
pub use privacy::{export_player, forget_player};
pub use read::{groups_of, members, preview, replay};
pub use table::table;

/// Why a request about a group was not done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Also what someone outside a group is told of it.
    UnknownGroup,
    UnknownInvitation,
    UnknownMember,
    NotOwner,
    GroupFull,
    TooManyGroups,
    /// The player's own round for that date is not in.
    PlayFirst,
}
