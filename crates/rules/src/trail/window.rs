use super::Board;
use crate::hex::{Point, ROW_HEIGHT};

/// Rows of bubbles in view. A throw may land in one more, and the window then follows it.
pub const WINDOW_ROWS: u8 = 12;
/// The window's height, from its top to the ground under the launcher.
pub const FIELD_HEIGHT: f64 = 15.5;
/// Where every throw starts, measured from the window's top left corner.
pub const LAUNCHER: Point = Point::new(5.5, 14.05);

/// The part of a board that is in play. It follows the lowest bubble.
///
/// Cells, taps and trajectories are all measured from the ceiling, so a view
/// draws them [`Self::top_y`] higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// Nothing lands above this row.
    pub top_row: u8,
}

impl Window {
    pub fn of(board: &Board) -> Self {
        Self { top_row: board.lowest_row().unwrap_or(0).saturating_sub(WINDOW_ROWS - 1) }
    }

    /// How far the window's top is below the ceiling.
    pub fn top_y(self) -> f64 {
        f64::from(self.top_row) * ROW_HEIGHT
    }

    /// Where throws start, measured from the ceiling.
    pub fn launcher(self) -> Point {
        Point::new(LAUNCHER.x, LAUNCHER.y + self.top_y())
    }
}
