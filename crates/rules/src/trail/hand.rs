use super::Board;
use crate::hex::Colour;

/// The colours at the launcher.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand {
    pub current: Colour,
    pub next: Colour,
}

/// A round's place in its level's run of colours, which starts again when it ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct RunPosition(usize);

impl RunPosition {
    /// The run's next colour that is on `board`.
    pub fn draw(&mut self, run: &[Colour], board: &Board) -> Colour {
        for _ in run {
            let colour = run[self.0];
            self.0 = (self.0 + 1) % run.len();
            if board.has_colour(colour) {
                return colour;
            }
        }
        // A level that was read from text has all of its board's colours in its run.
        Colour::Red
    }
}
