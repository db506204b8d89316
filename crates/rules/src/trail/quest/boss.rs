//! Where a boss sits, and what each one's trick does to the board.

use crate::hex::{Cell, Colour};
use crate::trail::{Board, Bubble};

/// The first is its middle.
const BODY: [(i32, i32); 5] = [(0, 5), (0, 4), (0, 6), (1, 4), (1, 5)];
/// From left to right, so that the wall is an arch from ceiling to ceiling.
const WALL: [(i32, i32); 7] = [(0, 3), (1, 3), (2, 4), (2, 5), (2, 6), (1, 6), (0, 7)];

/// One for each kind of landscape, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boss {
    /// Spins three new bubbles.
    Spider,
    /// Drops two stones.
    Crab,
    /// Naps, and regains a heart unless it has been hit since its last nap.
    Bear,
    /// Repaints four bubbles.
    Chameleon,
    /// Freezes three bubbles.
    Yeti,
    /// Turns three bubbles into colour-changers.
    Bat,
}

fn cells<const N: usize>(places: [(i32, i32); N]) -> [Cell; N] {
    places.map(|(row, column)| Cell::new(row, column).expect("a boss is inside the field"))
}

impl Boss {
    pub const ALL: [Self; 6] =
        [Self::Spider, Self::Crab, Self::Bear, Self::Chameleon, Self::Yeti, Self::Bat];

    /// The cells that it fills. Throws stop at them, but nothing hangs from them.
    pub fn body() -> [Cell; 5] {
        cells(BODY)
    }

    /// The cells beside it. A throw that lands in one is a hit.
    pub fn wall() -> [Cell; 7] {
        cells(WALL)
    }

    /// It plays its trick after so many throws.
    pub fn period(self) -> u32 {
        match self {
            Self::Bear => 5,
            Self::Crab => 4,
            _ => 3,
        }
    }

    /// What its trick would put where. It always takes the places nearest to itself.
    pub(super) fn trick(self, board: &Board, run: &[Colour]) -> Vec<(Cell, Bubble)> {
        let body = Self::body();
        let is_held = |cell: &Cell| {
            cell.neighbours().any(|beside| board.get(beside).is_some() && !body.contains(&beside))
        };
        let gaps = || nearest(board).filter(|&cell| board.get(cell).is_none()).filter(is_held);
        let change = |count, into: &dyn Fn(Colour) -> Bubble| {
            let plain = nearest(board).filter_map(|cell| match board.get(cell)? {
                Bubble::Plain(colour) => Some((cell, into(colour))),
                _ => None,
            });
            plain.take(count).collect()
        };
        match self {
            Self::Spider => {
                gaps().zip(run.iter().cycle().map(|&one| Bubble::Plain(one))).take(3).collect()
            }
            // A stone on the ceiling could never fall.
            Self::Crab => gaps()
                .filter(|cell| cell.row() > 0)
                .map(|cell| (cell, Bubble::Stone))
                .take(2)
                .collect(),
            Self::Bear => Vec::new(),
            Self::Chameleon => change(4, &|colour| Bubble::Plain(next_on_board(colour, board))),
            Self::Yeti => change(3, &Bubble::Ice),
            Self::Bat => change(3, &Bubble::Changer),
        }
    }
}

/// Every cell down to the row below the board, by its steps from the boss, and then in reading order.
fn nearest(board: &Board) -> impl Iterator<Item = Cell> {
    let (middle, last_row) = (Boss::body()[0], board.lowest_row().unwrap_or(0).saturating_add(1));
    (2..u32::from(last_row) + 6).flat_map(move |steps| {
        let rows = 0..=last_row.min(steps.try_into().unwrap_or(u8::MAX));
        rows.flat_map(Cell::in_row).filter(move |cell| cell.steps_to(middle) == steps)
    })
}

fn next_on_board(colour: Colour, board: &Board) -> Colour {
    let later = Colour::ALL.into_iter().cycle().skip(colour as usize + 1);
    later.take(Colour::ALL.len()).find(|&other| board.has_colour(other)).unwrap_or(colour)
}
