//! A daily round or a challenge, played by its game in a save of its own, beside the player's own round.

mod bar;
mod play;
mod result;
mod round;

pub use play::SidePlay;
pub use round::SideRound;
