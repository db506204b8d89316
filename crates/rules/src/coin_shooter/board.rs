use super::{Bag, Special};
use crate::hex::{Cell, Colour, Grid, Point};
use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// Rows that bags may rest in. A bag left in the next row ends the round.
pub const ROWS_ABOVE_LINE: u8 = 13;
/// The field's height, from the top to the ground under the cannon.
pub const FIELD_HEIGHT: f64 = 15.5;
/// Where every shot starts.
pub const CANNON: Point = Point::new(5.5, 14.05);

/// The hanging bags.
///
/// As text it is a line a row, with spaces between cells: a colour's letter,
/// then `*` for a bomb bag or `-` for a row bag, or `.` for an empty cell.
///
/// ```
/// use arcade_rules::coin_shooter::Board;
///
/// let board: Board = "R R* . B-
///                      G .  .".parse()?;
/// assert_eq!(String::from(board), "R R* . B-\nG");
/// # Ok::<(), &str>(())
/// ```
pub type Board = Grid<Bag>;

impl Board {
    /// The colours that are on the board, in their usual order.
    pub fn colours(&self) -> Vec<Colour> {
        Colour::ALL.into_iter().filter(|&colour| self.count(colour) > 0).collect()
    }

    pub fn count(&self, colour: Colour) -> usize {
        self.pieces().filter(|(_, bag)| bag.colour == colour).count()
    }

    pub fn crosses_line(&self) -> bool {
        self.lowest_row() >= Some(ROWS_ABOVE_LINE)
    }
}

impl FromStr for Board {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut board = Self::default();
        for (row, line) in (0..).zip(text.trim_ascii().split('\n')) {
            for (column, word) in (0..).zip(line.split_ascii_whitespace()) {
                let cell = Cell::new(row, column).ok_or("a row of the board is too long")?;
                if word != "." {
                    board.put(cell, parse_bag(word).ok_or("the board has an unknown bag")?);
                }
            }
        }
        if board.crosses_line() {
            Err("the board has too many rows")
        } else if board.is_empty() || !board.cut_off().is_empty() {
            Err("the board's bags must hang from the top")
        } else {
            Ok(board)
        }
    }
}

fn parse_bag(word: &str) -> Option<Bag> {
    let (letter, special) = match *word.as_bytes() {
        [letter] => (letter, None),
        [letter, b'*'] => (letter, Some(Special::Bomb)),
        [letter, b'-'] => (letter, Some(Special::Row)),
        _ => return None,
    };
    Some(Bag { colour: Colour::from_letter(letter.into())?, special })
}

impl From<Board> for String {
    fn from(board: Board) -> Self {
        let mut text = Self::new();
        let (mut row, mut column) = (0, 0);
        for (cell, bag) in board.pieces() {
            while row < cell.row() {
                text.push('\n');
                (row, column) = (row + 1, 0);
            }
            text.push_str(if column > 0 { " " } else { "" });
            (column..cell.column()).for_each(|_| text.push_str(". "));
            text.push(bag.colour.letter());
            text.push_str(match bag.special {
                None => "",
                Some(Special::Bomb) => "*",
                Some(Special::Row) => "-",
            });
            column = cell.column() + 1;
        }
        text
    }
}

impl Serialize for Board {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&String::from(self.clone()))
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
