/// A piece's colour. A level with `n` colours uses the first `n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colour {
    Red,
    Blue,
    Green,
    Yellow,
    Orange,
    Purple,
    Pink,
}

impl Colour {
    pub const ALL: [Self; 7] =
        [Self::Red, Self::Blue, Self::Green, Self::Yellow, Self::Orange, Self::Purple, Self::Pink];

    /// Its letter in boards drawn as text. Pink is `K`.
    pub fn letter(self) -> char {
        b"RBGYOPK"[self as usize].into()
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|colour| colour.letter() == letter)
    }
}
