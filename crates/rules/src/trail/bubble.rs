use crate::hex::Colour;

/// What hangs in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bubble {
    Plain(Colour),
    /// Matches nothing until a neighbour pops, which thaws it.
    Ice(Colour),
    /// Matches like a plain bubble, and takes the next colour after every throw.
    Changer(Colour),
    /// Matches nothing: it has to fall, or be blasted.
    Stone,
    /// Blasts all around it when a throw lands beside it or a blast reaches it.
    Bomb,
    /// Set off like a bomb, and clears its row.
    Lightning,
}

impl Bubble {
    pub fn colour(self) -> Option<Colour> {
        match self {
            Self::Plain(colour) | Self::Ice(colour) | Self::Changer(colour) => Some(colour),
            Self::Stone | Self::Bomb | Self::Lightning => None,
        }
    }

    pub fn matches(self, colour: Colour) -> bool {
        self == Self::Plain(colour) || self == Self::Changer(colour)
    }

    pub fn is_explosive(self) -> bool {
        matches!(self, Self::Bomb | Self::Lightning)
    }

    /// Its character in boards drawn as text.
    pub fn symbol(self) -> char {
        match self {
            Self::Plain(colour) => colour.letter(),
            Self::Ice(colour) => colour.letter().to_ascii_lowercase(),
            Self::Changer(colour) => (b'1' + colour as u8).into(),
            Self::Stone => '#',
            Self::Bomb => '*',
            Self::Lightning => '=',
        }
    }

    pub fn from_symbol(symbol: u8) -> Option<Self> {
        let colour = Colour::from_letter(symbol.to_ascii_uppercase().into());
        match symbol {
            b'#' => Some(Self::Stone),
            b'*' => Some(Self::Bomb),
            b'=' => Some(Self::Lightning),
            b'1'..=b'7' => Some(Self::Changer(Colour::ALL[usize::from(symbol - b'1')])),
            b'a'..=b'z' => colour.map(Self::Ice),
            _ => colour.map(Self::Plain),
        }
    }
}
