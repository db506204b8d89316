//! How both shooters name a colour and a cell.

use crate::platform::text::Text;
use arcade_rules::hex::{Cell, Colour};

/// Its word in the catalogue's keys.
pub fn colour_id(colour: Colour) -> &'static str {
    ["red", "blue", "green", "yellow", "orange", "purple", "pink"][colour as usize]
}

/// Counted from 1.
pub fn row_and_column(text: &Text, cell: Cell) -> [String; 2] {
    [cell.row(), cell.column()].map(|index| text.number(u32::from(index) + 1))
}
