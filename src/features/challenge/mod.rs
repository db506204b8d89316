//! Links that hold a round: making them, and the screens that they open on.

mod screen;
mod share;

pub use screen::{BadLink, ChallengeScreen, message_for, use_confirmed_date};
pub use share::{Share, ShareRound};
