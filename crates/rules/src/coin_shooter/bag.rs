use crate::hex::Colour;

/// A coin bag on its hook.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bag {
    pub colour: Colour,
    pub special: Option<Special>,
}

/// What a special bag does when it is hit, matched or caught in a blast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Special {
    /// Clears the bags around it.
    Bomb,
    /// Clears its whole row.
    Row,
}

impl Bag {
    pub fn plain(colour: Colour) -> Self {
        Self { colour, special: None }
    }
}
