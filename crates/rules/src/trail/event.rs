use super::{Bubble, Hand, Window};
use crate::Points;
use crate::hex::{Cell, Colour, Trajectory};

/// What a command did, in the order in which to show it.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Costs a throw. A colour becomes a plain bubble in the trajectory's landing cell.
    Thrown {
        missile: Missile,
        trajectory: Trajectory,
    },
    /// Bubbles burst, spreading from `origin`: `hits` are in the order of their waves.
    Popped {
        cause: Cause,
        origin: Cell,
        hits: Vec<Hit>,
        points: Points,
    },
    /// Bubbles that no longer hang from the ceiling.
    Fell {
        bubbles: Vec<(Cell, Bubble)>,
        points: Points,
    },
    /// Ice that is now these plain bubbles.
    Thawed(Vec<(Cell, Bubble)>),
    /// Colour-changers, as they now are.
    Changed(Vec<(Cell, Bubble)>),
    Scrolled(Window),
    /// The hand after a throw, if it moved on or a colour in it left the board.
    Loaded(Hand),
    Swapped(Hand),
    ThrowsAdded(u32),
    /// The throws ran out. The round waits for extra throws, or for the player to give up.
    ExtraThrowsOffered,
    SpareThrows {
        throws: u32,
        points: Points,
    },
    Ended(Outcome),
}

/// What flies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missile {
    Colour(Colour),
    Bomb,
    /// Pops every group that it lands beside, of any colour and size.
    Rainbow,
}

/// Why bubbles popped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Match,
    Rainbow,
    Bomb,
    Lightning,
}

/// One bubble that popped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    pub cell: Cell,
    pub bubble: Bubble,
    /// The steps that the pop took from its origin to here.
    pub wave: u32,
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won { stars: u8 },
    Lost,
}
