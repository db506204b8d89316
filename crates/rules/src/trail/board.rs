use super::Bubble;
use crate::hex::{Cell, Colour, Grid};

/// The most rows that a level starts with.
pub const MAX_ROWS: u8 = 40;

/// The hanging bubbles. As text it is a line a row: each cell's
/// [`Bubble::symbol`], or `.` for an empty cell, with spaces between.
pub type Board = Grid<Bubble>;

impl Board {
    /// Reads a board that hangs from the ceiling.
    pub fn from_text(text: &str) -> Result<Self, &'static str> {
        let mut board = Self::default();
        for (row, line) in (0..).zip(text.trim_ascii().split('\n')) {
            board.read_row(row, line)?;
        }
        board.check().map(|()| board)
    }

    pub fn to_text(&self) -> String {
        self.to_rows(Bubble::symbol)
    }

    /// How many bubbles are left to destroy.
    pub fn bubbles_left(&self) -> u32 {
        self.pieces().count() as u32
    }

    pub fn has_colour(&self, colour: Colour) -> bool {
        self.pieces().any(|(_, bubble)| bubble.colour() == Some(colour))
    }

    pub(super) fn read_row(&mut self, row: i32, line: &str) -> Result<(), &'static str> {
        if row >= MAX_ROWS.into() {
            return Err("the board has too many rows");
        }
        for (column, symbol) in (0..).zip(line.bytes().filter(|byte| !byte.is_ascii_whitespace())) {
            let cell = Cell::new(row, column).ok_or("a row of the board is too long")?;
            if symbol != b'.' {
                let bubble =
                    Bubble::from_symbol(symbol).ok_or("the board has an unknown bubble")?;
                self.put(cell, bubble);
            }
        }
        Ok(())
    }

    pub(super) fn check(&self) -> Result<(), &'static str> {
        let mut ceiling = Cell::in_row(0).filter_map(|cell| self.get(cell));
        if self.is_empty() {
            Err("the board is empty")
        } else if !self.cut_off().is_empty() {
            Err("the board's bubbles must hang from the ceiling")
        } else if ceiling.any(|bubble| bubble.colour().is_none()) {
            // So a board that is not yet clear always has a colour to throw.
            Err("every bubble in the top row must have a colour")
        } else {
            Ok(())
        }
    }
}
