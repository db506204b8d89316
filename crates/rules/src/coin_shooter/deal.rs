//! Hangs bags in clumps. Boards of scattered colours can hardly ever be cleared.

use super::{Bag, Board, LevelSettings, Special};
use crate::Dice;
use crate::hex::{Cell, Colour};

/// A full board with an even share of each colour.
pub fn opening_board(settings: &LevelSettings, dice: &mut Dice) -> Board {
    let cells: Vec<Cell> = (0..settings.rows as u8).flat_map(Cell::in_row).collect();
    let colours = &Colour::ALL[..settings.colours as usize];
    let mut bags: Vec<Bag> =
        colours.iter().cycle().take(cells.len()).map(|&colour| Bag::plain(colour)).collect();

    let specials = (cells.len() * settings.special_bag_percent as usize).div_ceil(100);
    let kinds = [Special::Bomb, Special::Row].into_iter().cycle();
    for (bag, kind) in bags.iter_mut().zip(kinds).take(specials) {
        bag.special = Some(kind);
    }

    let mut board = Board::default();
    hang_in_clumps(&mut board, cells.clone(), bags, settings.clump_size_tenths, dice);
    lower_row_bags(&mut board, &cells, dice);
    board
}

/// Hangs `bags` in the `free` cells, of which there are as many.
pub fn hang_in_clumps(
    board: &mut Board,
    mut free: Vec<Cell>,
    mut bags: Vec<Bag>,
    clump_size_tenths: u32,
    dice: &mut Dice,
) {
    while let Some(&start) = free.first() {
        let colour = clump_colour(board, start, &bags, dice);
        // From half to one and a half times the mean, rounded at random.
        let tenths = clump_size_tenths / 2 + dice.below(clump_size_tenths + 1);
        let size = ((tenths + dice.below(10)) / 10).max(1);
        let mut edge = vec![start];
        for _ in 0..size {
            let Some(cell) = dice.take(&mut edge) else { break };
            let Some(bag) = take_bag(&mut bags, colour, dice) else { break };
            board.put(cell, bag);
            free.retain(|&other| other != cell);
            // A cell is listed once for each side that it shares, which keeps clumps round.
            edge.retain(|&other| other != cell);
            edge.extend(cell.neighbours().filter(|neighbour| free.contains(neighbour)));
        }
    }
}

/// Removes one of the bags of `colour`, unless there are none.
pub fn take_bag(bags: &mut Vec<Bag>, colour: Colour, dice: &mut Dice) -> Option<Bag> {
    let places: Vec<usize> = (0..bags.len()).filter(|&i| bags[i].colour == colour).collect();
    dice.pick(&places).map(|&place| bags.swap_remove(place))
}

/// A colour that is still to be hung, if possible not that of a clump beside `start`.
fn clump_colour(board: &Board, start: Cell, bags: &[Bag], dice: &mut Dice) -> Colour {
    let beside =
        |colour| start.neighbours().any(|n| board.get(n).is_some_and(|b| b.colour == colour));
    let apart: Vec<Colour> = bags.iter().map(|bag| bag.colour).filter(|&c| !beside(c)).collect();
    dice.pick(&apart).copied().unwrap_or(bags[0].colour)
}

/// Moves row bags out of the top third, where one would bring down the whole board.
fn lower_row_bags(board: &mut Board, cells: &[Cell], dice: &mut Dice) {
    let (high, low) = cells.split_at(cells.len() / 3);
    let mut plain = board.cells_where(&|cell| {
        low.contains(&cell) && board.get(cell).is_some_and(|bag| bag.special.is_none())
    });
    for &cell in high {
        if let Some(Bag { colour, special: special @ Some(Special::Row) }) = board.get(cell)
            && let Some(lower) = dice.take(&mut plain)
            && let Some(bag) = board.get(lower)
        {
            board.put(cell, Bag::plain(colour));
            board.put(lower, Bag { special, ..bag });
        }
    }
}
