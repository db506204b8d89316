//! Private groups, and their tables. They need the server, and are a download of their own.

mod client;
mod confirm;
mod dialog;
mod invitation;
mod list;
mod members;
mod page;
mod props;
mod style;
mod table;

pub use dialog::GroupsDialog;
pub use props::MemberRound;
