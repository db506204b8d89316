use super::Item;
use crate::hex::Cell;
use crate::trail::Event;

/// What a command did. A quest's own events come after the board's.
#[derive(Clone, Debug, PartialEq)]
pub enum QuestEvent {
    /// Here an item is a stone.
    Board(Event),
    /// An item has popped. A creature is then free.
    Popped(Cell, Item),
    /// So is one that has fallen, and any other item is lost.
    Fell(Cell, Item),
    /// The firefly has floated up to this cell.
    Rose(Cell),
    /// The boss has lost a heart.
    Hit { by_frog: bool },
    /// The boss has played its trick.
    Trick,
}

impl QuestEvent {
    pub fn on_board(&self) -> Option<&Event> {
        if let Self::Board(event) = self { Some(event) } else { None }
    }
}
