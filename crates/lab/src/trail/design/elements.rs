//! Puts board elements into a design, as ornaments that keep its symmetry.

use super::canvas::{Canvas, across};
use super::drawn::is_taught_by;
use arcade_rules::Dice;
use arcade_rules::hex::Cell;
use arcade_rules::trail::{Bubble, Lesson, LevelId};

const ELEMENTS: [Lesson; 5] =
    [Lesson::Stone, Lesson::Ice, Lesson::Bomb, Lesson::Changer, Lesson::Lightning];
/// So many levels after its lesson practise a new element.
const PRACTICE_LEVELS: u32 = 3;
/// A larger group of ice or changers would be a wall, not an ornament.
const LARGEST_GROUP: usize = 14;

/// The lesson that must come before `bubble` is met.
pub fn element_lesson(bubble: Bubble) -> Option<Lesson> {
    match bubble {
        Bubble::Plain(_) => None,
        Bubble::Ice(_) => Some(Lesson::Ice),
        Bubble::Changer(_) => Some(Lesson::Changer),
        Bubble::Stone => Some(Lesson::Stone),
        Bubble::Bomb => Some(Lesson::Bomb),
        Bubble::Lightning => Some(Lesson::Lightning),
    }
}

/// Adds some of the elements that have been taught: more kinds as the trail goes on.
pub fn scatter(canvas: &mut Canvas, id: LevelId, dice: &mut Dice) {
    let mut known: Vec<Lesson> =
        ELEMENTS.into_iter().filter(|&one| is_taught_by(one, id)).collect();
    let earlier = LevelId(id.0.saturating_sub(PRACTICE_LEVELS));
    if let Some(&new) = known.iter().find(|&&one| !is_taught_by(one, earlier)) {
        return add(canvas, new, dice);
    }
    for _ in 0..u32::from(dice.chance(75)) + dice.below(2 + id.0.min(1000) / 500) {
        if let Some(element) = dice.take(&mut known) {
            add(canvas, element, dice);
        }
    }
}

fn add(canvas: &mut Canvas, element: Lesson, dice: &mut Dice) {
    let board = &canvas.board;
    let is_free = |cell: Cell| {
        (1..canvas.rows).contains(&cell.row().into())
            && matches!(board.get(cell), Some(Bubble::Plain(_)))
    };
    let Some(&place) = dice.pick(&board.cells_where(&is_free)) else { return };
    let group = || board.cluster(&[place], &|bubble| Some(bubble) == board.get(place));
    let in_row = |reach: i32| {
        let near = |cell: Cell| (across(cell) - across(place)).abs() <= reach;
        board.cells_where(&|cell| cell.row() == place.row() && near(cell))
    };
    let mut cells = match element {
        Lesson::Stone => in_row(2),
        Lesson::Ice if group().len() > LARGEST_GROUP => in_row(20),
        Lesson::Ice => group(),
        Lesson::Changer if group().len() <= LARGEST_GROUP / 2 => group(),
        Lesson::Changer => in_row(2),
        _ => vec![place],
    };
    cells.extend(cells.clone().into_iter().map(Cell::mirrored));
    cells.retain(|&cell| is_free(cell));
    for cell in cells {
        let Some(colour) = canvas.board.get(cell).and_then(Bubble::colour) else { continue };
        let bubble = match element {
            Lesson::Stone => Bubble::Stone,
            Lesson::Ice => Bubble::Ice(colour),
            Lesson::Changer => Bubble::Changer(colour),
            Lesson::Bomb => Bubble::Bomb,
            _ => Bubble::Lightning,
        };
        canvas.board.put(cell, bubble);
    }
}
