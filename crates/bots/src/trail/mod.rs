//! Bots for Bubble Trail, and what their rounds say of a level.

mod bot;
mod distance;
mod merit;
mod prover;
mod targets;
mod trial;

pub use bot::{Attention, Bot};
pub use prover::{Proof, Prover, Suggestion};
pub use targets::quick_targets;
pub use trial::{STAR_PERCENTILES, Trial, Trials};
