use crate::trail::Bubble;

/// What is drawn in a cell of a quest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Bubble(Bubble),
    Item(Item),
    /// It fills no cell: throws pass it, and nothing hangs from it.
    Firefly,
}

/// It hangs as a stone does, and falls or is blasted like one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// Freed when a neighbour pops, or when it falls.
    Creature,
    /// When a colour lands beside it, every bubble of that colour pops.
    ColourBomb,
    /// Gives throws when anything lands beside it, and nothing if it falls.
    Clover,
}

impl Tile {
    /// All that are not bubbles, with their symbols. Links name them by their place here.
    pub(super) const NON_BUBBLES: [(Self, u8); 4] = [
        (Self::Item(Item::Creature), b'@'),
        (Self::Item(Item::ColourBomb), b'%'),
        (Self::Item(Item::Clover), b'+'),
        (Self::Firefly, b'^'),
    ];

    /// Its character in boards drawn as text.
    pub fn symbol(self) -> char {
        match self {
            Self::Bubble(bubble) => bubble.symbol(),
            _ => Self::NON_BUBBLES
                .iter()
                .find(|entry| entry.0 == self)
                .map_or('.', |entry| entry.1.into()),
        }
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        let symbol = u8::try_from(symbol).ok()?;
        let other = Self::NON_BUBBLES.iter().find(|entry| entry.1 == symbol).map(|entry| entry.0);
        other.or(Bubble::from_symbol(symbol).map(Self::Bubble))
    }

    /// What the trail's own rules see in its cell.
    pub fn bubble(self) -> Option<Bubble> {
        match self {
            Self::Bubble(bubble) => Some(bubble),
            Self::Item(_) => Some(Bubble::Stone),
            Self::Firefly => None,
        }
    }
}
