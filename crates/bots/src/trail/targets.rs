//! The allowed cells, looked up instead of traced, because bots throw millions of times.

use arcade_rules::hex::{Angle, Cell, Trajectory};
use arcade_rules::trail::{Board, Bubble, Target, Targets, WINDOW_ROWS, Window, throw_angles};
use std::sync::OnceLock;

/// What the rules' own trajectory does at one angle, for each bubble that could stop it.
struct Lane {
    /// The nearest first.
    stops: Vec<(Cell, Option<Target>)>,
    unstopped: Option<Target>,
}

/// By the window's top row.
static LANES: [OnceLock<Vec<Lane>>; 256] = [const { OnceLock::new() }; 256];

/// The same answer as [`Targets::find`].
pub fn quick_targets(board: &Board) -> Targets {
    let window = Window::of(board);
    let lanes = LANES[usize::from(window.top_row)]
        .get_or_init(|| throw_angles().map(|angle| Lane::trace(window, angle)).collect());
    let mut throws = Vec::with_capacity(lanes.len());
    throws.extend(lanes.iter().filter_map(|lane| {
        let stop = lane.stops.iter().find(|(cell, _)| board.get(*cell).is_some());
        stop.map_or(lane.unstopped, |(_, target)| *target)
    }));
    Targets::choose(&throws)
}

impl Lane {
    fn trace(window: Window, angle: Angle) -> Self {
        let trace = |board: &Board| Trajectory::trace(board, window.launcher(), angle);
        let open = trace(&Board::default());
        // A throw that gets further than two rows above the window cannot land in it.
        let rows = window.top_row.saturating_sub(2)..window.top_row + WINDOW_ROWS;
        let mut stops = Vec::new();
        for cell in rows.flat_map(Cell::in_row) {
            let mut board = Board::default();
            board.put(cell, Bubble::Stone);
            let path = trace(&board);
            if path != open {
                stops.push((path.length(), cell, Target::of(&path, angle, window)));
            }
        }
        stops.sort_by(|a, b| a.0.total_cmp(&b.0));
        let unstopped = Target::of(&open, angle, window);
        // Past the last allowed landing, it does not matter what stops the throw.
        while unstopped.is_none() && stops.last().is_some_and(|stop| stop.2.is_none()) {
            stops.pop();
        }
        Self {
            stops: stops.into_iter().map(|(_, cell, target)| (cell, target)).collect(),
            unstopped,
        }
    }
}
