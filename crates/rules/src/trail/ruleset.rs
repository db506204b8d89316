use super::{Board, Event, Missile, land};
use crate::hex::Cell;

/// What differs between a level and a quest: what a throw does, and what wins.
pub(super) trait Ruleset {
    fn land(&mut self, board: &mut Board, missile: Missile, cell: Cell) -> Vec<Event>;

    fn is_won(&self, board: &Board) -> bool;

    /// What follows a throw that has not won.
    fn after_throw(&mut self, _board: &mut Board) -> Vec<Event> {
        Vec::new()
    }
}

/// The trail's own: clear the board.
pub(super) struct Plain;

impl Ruleset for Plain {
    fn land(&mut self, board: &mut Board, missile: Missile, cell: Cell) -> Vec<Event> {
        land(board, missile, cell)
    }

    fn is_won(&self, board: &Board) -> bool {
        board.is_empty()
    }
}
