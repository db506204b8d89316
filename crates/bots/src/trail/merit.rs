//! How good a throw looks to a player.

use arcade_rules::hex::{Cell, Colour};
use arcade_rules::trail::{Board, Bubble, MATCH_SIZE, Missile, Target, land};

/// Above any merit that a throw which clears nothing can have.
pub const CLEARING_MERIT: i32 = 100;

pub struct Candidate {
    pub colour: Colour,
    pub target: Target,
    /// Bubbles cleared; failing that, making a pair, lying by ice, and covering little.
    pub merit: i32,
}

impl Candidate {
    pub fn clears(&self) -> bool {
        self.merit >= CLEARING_MERIT
    }
}

/// A candidate for throwing `colour` at each of `targets`.
pub fn weigh(board: &Board, colour: Colour, targets: &[Target]) -> Vec<Candidate> {
    // Many cells touch the same group, and it is played out only once.
    let mut known: Vec<(Vec<Cell>, i32)> = Vec::new();
    let mut merit_at = |cell: Cell| {
        let beside = || cell.neighbours().filter_map(|neighbour| board.get(neighbour));
        if beside().any(Bubble::is_explosive) {
            return clearing_merit(board, colour, cell);
        }
        let makes_pair = beside().any(|bubble| bubble.matches(colour));
        if makes_pair {
            let starts: Vec<Cell> = cell.neighbours().collect();
            let mut group = board.cluster(&starts, &|bubble| bubble.matches(colour));
            if group.len() + 1 >= MATCH_SIZE {
                group.sort_unstable();
                if let Some((_, merit)) = known.iter().find(|(other, _)| *other == group) {
                    return *merit;
                }
                let merit = clearing_merit(board, colour, cell);
                known.push((group, merit));
                return merit;
            }
        }
        let by_ice = beside().any(|bubble| matches!(bubble, Bubble::Ice(_)));
        // A bubble left on the ceiling will never fall with something else.
        let in_the_way = beside().count() as i32 + 3 * i32::from(cell.row() == 0);
        20 * i32::from(makes_pair) + 8 * i32::from(by_ice) - in_the_way
    };
    targets
        .iter()
        .map(|&target| Candidate { colour, target, merit: merit_at(target.cell) })
        .collect()
}

fn clearing_merit(board: &Board, colour: Colour, cell: Cell) -> i32 {
    let mut after = board.clone();
    land(&mut after, Missile::Colour(colour), cell);
    CLEARING_MERIT + (board.bubbles_left() + 1 - after.bubbles_left()) as i32
}
