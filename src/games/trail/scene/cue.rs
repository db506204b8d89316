//! What the timeline can move, and what it can make happen, beside the board's own.

use arcade_rules::Points;
use arcade_rules::trail::{Hand, Window};

#[derive(PartialEq)]
pub enum Actor {
    Current,
    Next,
    /// The board, gliding to its place.
    Scroll,
    /// Lasts for as long as a refused tap is being answered.
    Refusal,
}

pub enum Cue {
    /// Adds to the score, and counts the bubbles again.
    Score(Points),
    Throws(i32),
    Load {
        hand: Hand,
        is_swap: bool,
    },
    Scroll(Window),
}
