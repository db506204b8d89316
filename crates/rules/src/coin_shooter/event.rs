use super::{Ball, Board, Link};
use crate::Points;
use crate::hex::{Angle, Trajectory};

/// What a command did, in the order in which to show it.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Costs a shot. A plain ball becomes a bag in the trajectory's landing cell.
    Fired {
        ball: Ball,
        angle: Angle,
        trajectory: Trajectory,
    },
    KnockedDown(Link),
    BonusShots(u32),
    AccuracyBonus {
        streak: u32,
        points: Points,
    },
    /// The ball that rolled into the cannon had a colour that is gone, and is now this.
    Recoloured(Ball),
    /// A new ball waits in the chute.
    Dealt(Ball),
    Shuffled {
        board: Board,
        cost: u32,
    },
    Ended(Outcome),
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Cleared,
    OutOfShots,
    ReachedLine,
    Quit,
}
