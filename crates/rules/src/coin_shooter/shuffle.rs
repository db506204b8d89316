//! The way out of a board on which nothing can be matched.

use super::deal::{hang_in_clumps, take_bag};
use super::{Bag, Ball, Board, CANNON, MATCH_SIZE};
use crate::Dice;
use crate::hex::{Angle, Cell, Colour, Trajectory};

/// Two hooks beside a cell that a shot can reach, and a colour with a bag for each.
pub struct Shuffle {
    hooks: [Cell; 2],
    colour: Colour,
}

impl Shuffle {
    /// A shuffle that makes a match, for `loaded` if it can. There is none
    /// while any colour already has a reachable match.
    pub fn plan(board: &Board, loaded: Ball) -> Option<Self> {
        let mut trajectory = Trajectory::default();
        let (mut previous, mut hooks) = (None, None);
        for angle in Angle::all() {
            trajectory.retrace(board, CANNON, angle);
            let landing = trajectory.landing();
            if previous.replace(landing) == Some(landing) {
                continue;
            }
            if completes_match(board, landing) {
                return None;
            }
            // A pair that a direct shot reaches is the easier to hit.
            if hooks.is_none() || trajectory.bounces().is_empty() && angle <= Angle::UP {
                hooks = pair_beside(board, landing).or(hooks);
            }
        }
        let mut colours = board.colours();
        colours.retain(|&colour| board.count(colour) >= MATCH_SIZE - 1);
        let in_hand = colours.iter().find(|&&colour| loaded == Ball::Plain(colour));
        Some(Self { hooks: hooks?, colour: *in_hand.or(colours.first())? })
    }

    /// The same bags on the same hooks, in another order.
    pub fn apply(&self, board: &Board, clump_size_tenths: u32, dice: &mut Dice) -> Board {
        let mut bags: Vec<Bag> = board.pieces().map(|(_, bag)| bag).collect();
        let mut shuffled = Board::default();
        for hook in self.hooks {
            if let Some(bag) = take_bag(&mut bags, self.colour, dice) {
                shuffled.put(hook, bag);
            }
        }
        let free = board.cells_where(&|cell| !self.hooks.contains(&cell));
        hang_in_clumps(&mut shuffled, free, bags, clump_size_tenths, dice);
        shuffled
    }
}

/// Whether a ball of some colour would make a match in the empty `cell`.
fn completes_match(board: &Board, cell: Cell) -> bool {
    let beside: Vec<Cell> = cell.neighbours().collect();
    beside.iter().filter_map(|&neighbour| board.get(neighbour)).any(|Bag { colour, .. }| {
        board.cluster(&beside, &|bag| bag.colour == colour).len() >= MATCH_SIZE - 1
    })
}

/// Two bags that a ball in the empty `cell` would be joined to.
fn pair_beside(board: &Board, cell: Cell) -> Option<[Cell; 2]> {
    let beside: Vec<Cell> = cell.neighbours().collect();
    board.cluster(&beside, &|_| true).first_chunk().copied()
}
