//! How far a quest looks from its goal, and so which throws bring it nearer.

use super::merit::{CLEARING_MERIT, Candidate};
use arcade_rules::hex::{Cell, Grid};
use arcade_rules::trail::quest::{Boss, Item, Objective, QuestRound};
use arcade_rules::trail::{Board, Bubble, Command, WINDOW_ROWS};
use std::collections::VecDeque;

/// One step nearer to the goal is worth so many bubbles cleared.
const MERIT_A_STEP: i32 = 15;
/// More than the cost of the wall that a boss builds when hit, so that a hit counts as progress.
const STEPS_A_HEART: i32 = 6;
const STEPS_A_CREATURE: i32 = 3;
const STEPS_FOR_WINNING: i32 = 50;

/// Plays out each throw that would do something. If any brings the goal nearer, only those are kept.
pub fn reweigh_for_goal(round: &QuestRound, candidates: &mut Vec<Candidate>) {
    let before = distance(round);
    let mut helpful = Vec::new();
    for candidate in candidates
        .iter()
        .filter(|candidate| candidate.clears() || is_special(round, candidate.target.cell))
    {
        let mut after = round.clone();
        if candidate.colour != round.plain().hand().current {
            after.apply(Command::Swap).ok();
        }
        after.apply(Command::Throw(candidate.target.angle)).ok();
        let throws_gained = after.plain().throws_left() + 1 - round.plain().throws_left();
        let steps = before - distance(&after) + throws_gained as i32;
        if steps > 0 {
            helpful.push(Candidate {
                merit: candidate.merit.max(CLEARING_MERIT) + steps * MERIT_A_STEP,
                ..*candidate
            });
        }
    }
    if !helpful.is_empty() {
        *candidates = helpful;
    }
}

/// Whether a landing there does something, though it matches nothing.
fn is_special(round: &QuestRound, cell: Cell) -> bool {
    let mut items = cell.neighbours().filter_map(|beside| round.items().get(beside));
    items.any(|item| item != Item::Creature)
        || (round.fight().is_some() && Boss::wall().contains(&cell))
}

/// Roughly, the bubbles that are in the way.
fn distance(round: &QuestRound) -> i32 {
    let (board, remaining) = (round.plain().board(), round.remaining() as i32);
    if remaining == 0 {
        return -STEPS_FOR_WINNING;
    }
    let least_depth = |cells: &[Cell]| {
        let depths = depths(board);
        cells.iter().filter_map(|&cell| depths.get(cell)).min().unwrap_or(0)
    };
    match round.quest().objective {
        Objective::Clear => remaining / 3,
        Objective::Rescue => {
            let creatures = round.items().pieces().filter(|&(_, item)| item == Item::Creature);
            let depths = depths(board);
            creatures.map(|(cell, _)| depths.get(cell).unwrap_or(0) + STEPS_A_CREATURE).sum()
        }
        Objective::Ceiling => {
            // The top row is out of reach until the rows below the first window are gone.
            let low = board.pieces().filter(|(cell, _)| cell.row() >= WINDOW_ROWS).count() as i32;
            least_depth(&Cell::in_row(0).collect::<Vec<_>>()) + (low + 1) / 2
        }
        Objective::Lift => remaining + round.firefly().map_or(0, |cell| climb(board, cell)),
        Objective::Boss(_) => remaining * STEPS_A_HEART + least_depth(&Boss::wall()),
    }
}

fn cost(board: &Board, cell: Cell) -> i32 {
    match board.get(cell) {
        None => 0,
        Some(Bubble::Stone | Bubble::Ice(_)) => 2,
        Some(_) => 1,
    }
}

/// The cost of the cheapest way to each cell from the open air below.
fn depths(board: &Board) -> Grid<i32> {
    let below = board.lowest_row().map_or(0, |row| row.saturating_add(1));
    let mut queue: VecDeque<(Cell, i32)> = Cell::in_row(below).map(|cell| (cell, 0)).collect();
    let mut depths = Grid::default();
    queue.iter().for_each(|&(cell, depth)| depths.put(cell, depth));
    while let Some((cell, depth)) = queue.pop_front() {
        for next in cell.neighbours().filter(|next| next.row() < below) {
            let depth = depth + cost(board, next);
            if depths.get(next).is_none_or(|known| depth < known) {
                depths.put(next, depth);
                queue.push_back((next, depth));
            }
        }
    }
    depths
}

/// The cost of the cheapest way straight up from `from` to the ceiling.
fn climb(board: &Board, from: Cell) -> i32 {
    let mut costs = Grid::default();
    costs.put(from, 0);
    for cell in (0..from.row()).rev().flat_map(Cell::in_row) {
        let below = cell.neighbours().filter(|beside| beside.row() > cell.row());
        if let Some(least) = below.filter_map(|beside| costs.get(beside)).min() {
            costs.put(cell, least + cost(board, cell));
        }
    }
    Cell::in_row(0).filter_map(|cell| costs.get(cell)).min().unwrap_or(0)
}
