//! Work for `scripts/lib/bench-trail.js` to time in wasm, which has no clock of its own.

use arcade_rules::hex::{Cell, Colour};
use arcade_rules::trail::{Board, Bubble, MAX_ROWS, Targets, WINDOW_ROWS};
use std::hint::black_box;

/// The script divides by the same number.
const SEARCHES: u32 = 500;

/// The tallest board that the rules allow. It is full above the window, and has one strand
/// within it, because a throw that flies far is the slowest to trace.
fn main() {
    let mut board = Board::default();
    for cell in (0..MAX_ROWS).flat_map(Cell::in_row) {
        if cell.row() <= MAX_ROWS - WINDOW_ROWS || cell.column() == 5 {
            board.put(cell, Bubble::Plain(Colour::Red));
        }
    }
    for _ in 0..SEARCHES {
        assert!(!Targets::find(black_box(&board)).all().is_empty());
    }
}
