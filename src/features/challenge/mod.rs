//! Links that hold a round: making them, and the screens that they open on.

mod screen;
mod share;

pub use screen::{BadLink, ChallengeScreen};
pub use share::{Share, ShareRound};
