//! Links that hold a round: making them, and the screens that they open on.

mod bad_link;
mod screen;
mod share;
mod share_round;

pub use bad_link::{BadLink, message_for};
pub use screen::{ChallengeScreen, use_confirmed_date};
pub use share::Share;
pub use share_round::{ShareAlone, ShareRound};
