use std::fmt;

/// Why a text is no quest, or a quest cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NotAPack,
    TooLarge,
    UnknownLine,
    UnknownSymbol,
    RowTooLong,
    TooManyRows,
    Throws,
    Stars,
    Run,
    Empty,
    Loose,
    TopRow,
    TooManyClovers,
    Creatures,
    Firefly,
    OpenCeiling,
    NoRoomForBoss,
}

impl Fault {
    /// Its name in the catalogues, and its reason for a log.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::NotAPack => ("not_a_pack", "this is not a level pack of a known version"),
            Self::TooLarge => ("too_large", "the file is larger than 1 MiB"),
            Self::UnknownLine => {
                ("unknown_line", "the line is neither a setting that can be read nor a row")
            }
            Self::UnknownSymbol => ("unknown_symbol", "the row has an unknown symbol"),
            Self::RowTooLong => {
                ("row_too_long", "the row is too long: rows have 11 and 10 cells in turn")
            }
            Self::TooManyRows => ("too_many_rows", "the board has more than 40 rows"),
            Self::Throws => ("throws", "a level needs from 1 to 99 throws"),
            Self::Stars => ("stars", "three stars must need a higher score than two"),
            Self::Run => ("run", "the run needs every colour on the board, and at most 99 letters"),
            Self::Empty => ("empty", "the board is empty"),
            Self::Loose => ("loose", "the board's bubbles must hang from the ceiling"),
            Self::TopRow => ("top_row", "every bubble in the top row must have a colour"),
            Self::TooManyClovers => ("clovers", "a board may have at most 5 clovers"),
            Self::Creatures => {
                ("creatures", "the goal `rescue` needs a creature, and no other has any")
            }
            Self::Firefly => (
                "firefly",
                "the goal `lift` needs one firefly that is held down, and no other has any",
            ),
            Self::OpenCeiling => ("open_ceiling", "the goal `ceiling` needs a full top row"),
            Self::NoRoomForBoss => {
                ("boss_room", "a boss needs the five cells at the top middle to be empty")
            }
        }
    }

    pub fn name(self) -> &'static str {
        self.words().0
    }
}

/// A fault, and where in a text it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QuestError {
    /// From 1. A fault that is in no one line is given at the level's first.
    pub line: u32,
    pub fault: Fault,
}

impl fmt::Display for QuestError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.fault.words().1)
    }
}

impl std::error::Error for QuestError {}
