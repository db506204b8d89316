//! Families that show a thing, on a thread.
//!
//! In `pictures.txt` a capital is that colour, and `a` and `b` change from level to level.

use super::canvas::Canvas;
use arcade_rules::hex::{Cell, Colour};
use arcade_rules::trail::Bubble;

const PICTURES: &str = include_str!("pictures.txt");

#[derive(Clone, Copy)]
pub struct Picture {
    pub name: &'static str,
    drawing: &'static str,
}

/// The pictures in turn, starting again after the last.
pub fn nth(turn: usize) -> Picture {
    let entry = PICTURES.split("\n\n").cycle().nth(turn).and_then(|text| text.split_once('\n'));
    let (name, drawing) = entry.expect("a picture is a name and then its rows");
    Picture { name, drawing }
}

impl Picture {
    /// The colours that it always has.
    pub fn colours(self) -> Vec<Colour> {
        Colour::ALL.into_iter().filter(|colour| self.drawing.contains(colour.letter())).collect()
    }

    /// Puts it under the canvas's bands, which must be an even number of rows.
    pub fn hang(self, canvas: &mut Canvas) {
        for (row, line) in (canvas.rows as u8..).zip(self.drawing.lines()) {
            for (cell, letter) in Cell::in_row(row).zip(line.chars().filter(|&one| one != ' ')) {
                let colour = match letter {
                    'a' => Some(canvas.palette[0]),
                    'b' => Some(canvas.palette[1]),
                    _ => Colour::from_letter(letter),
                };
                if let Some(colour) = colour {
                    canvas.board.put(cell, Bubble::Plain(colour));
                }
            }
        }
    }
}
