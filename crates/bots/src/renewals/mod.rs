//! Bots for Renewal Rush. They see what a player sees, and make at most three inputs a second.

mod advanced;
mod bot;
mod classic;
mod debrief;
mod worth;

pub use bot::{Bot, INPUTS_PER_SECOND};
pub use debrief::{Debrief, Decision, Finding, Par, Review};

/// Says which commands a bot may choose from.
type Allows<'a> = &'a dyn Fn(arcade_rules::renewals::Command) -> bool;
