//! Small scenes, drawn as text.

use arcade_rules::Dice;
use arcade_rules::hex::{Angle, Cell};
use arcade_rules::trail::{Board, Bubble, Command, Event, Level, Round};

pub fn cell(row: i32, column: i32) -> Cell {
    Cell::new(row, column).unwrap()
}

pub fn board(text: &str) -> Board {
    Board::from_text(text).unwrap()
}

/// Level 1, with two stars at 200 points and three at 300.
pub fn level(throws: u32, run: &str, rows: &str) -> Level {
    format!("level 1 revision 1\nthrows {throws}\nstars 200 300\nrun {run}\n{rows}")
        .parse()
        .unwrap()
}

pub fn angle_to(round: &Round, row: i32, column: i32) -> Angle {
    let targets = round.targets();
    let target = targets.all().iter().find(|target| target.cell == cell(row, column));
    target.expect("the cell is allowed").angle
}

/// Throws the current colour at a cell, and gives the events after the flight.
pub fn throw(round: &mut Round, row: i32, column: i32) -> Vec<Event> {
    let mut events = round.apply(Command::Throw(angle_to(round, row, column))).unwrap();
    let Event::Thrown { trajectory, .. } = events.remove(0) else { panic!("no flight") };
    assert_eq!(trajectory.landing(), cell(row, column));
    events
}

/// From sparse to solid, short to tall, with every kind of bubble.
pub fn random_board(dice: &mut Dice) -> Board {
    let (rows, fill_percent) = (1 + dice.below(30) as u8, 45 + dice.below(50));
    let mut board = board(". . . . . R");
    for cell in (0..rows).flat_map(Cell::in_row) {
        let symbols: &[u8] = if cell.row() == 0 { b"RBGg1" } else { b"RRRRBBBBGGGGrb2#*=" };
        if dice.chance(fill_percent) {
            board.put(cell, Bubble::from_symbol(*dice.pick(symbols).unwrap()).unwrap());
        }
    }
    for cell in board.cut_off() {
        board.take(cell);
    }
    board
}
