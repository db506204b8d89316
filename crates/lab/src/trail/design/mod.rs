//! Boards that look designed. How hard they are is settled afterwards, by tuning.

mod canvas;
mod drawn;
mod elements;
mod motif;
mod patterns;
mod pictures;
mod structures;

pub use drawn::is_drawn;
pub use elements::element_lesson;

use arcade_rules::hex::{Cell, Colour};
use arcade_rules::trail::{Board, Level, LevelId, MAX_THROWS};
use arcade_rules::{Dice, Points};
use canvas::Canvas;
use motif::{Motif, Painter};
use patterns::PATTERNS;
use pictures::Picture;
use structures::STRUCTURES;

const RUN_LENGTH: usize = 40;
/// A family that will not fit a place on the trail after so many drafts gives way to another.
const DRAFTS_A_FAMILY: u32 = 60;

#[derive(Clone, Copy)]
enum Family {
    /// Fills the field, down to a shaped hem.
    Pattern(Painter),
    /// Hangs in the open, under a frieze.
    Structure(Painter),
    Picture(Picture),
}

/// An untuned level for `id` and the name of its family, unless this draft came out unplayable.
pub fn draft(id: LevelId, attempt: u32, dice: &mut Dice) -> Option<(&'static str, Level)> {
    if let Some(level) = drawn::level(id) {
        return Some(("drawn", level));
    }
    let (name, family) = family_for(id.0 + attempt / DRAFTS_A_FAMILY * 12);
    let mut canvas = paint(family, id, dice);
    elements::scatter(&mut canvas, id, dice);
    let board = canvas.finish()?;
    Some((name, untuned(id, deal_run(&board, dice), board)))
}

/// A patterned board of about `rows` rows under a full top row, in the colours and with the
/// elements of level `like`, and the name of its family. Each `turn` has another family.
pub fn backdrop(
    like: LevelId,
    rows: i32,
    turn: usize,
    dice: &mut Dice,
) -> Option<(&'static str, Board)> {
    let mut canvas = Canvas::new(palette(Vec::new(), colour_count(like, dice), dice));
    let name = if turn % 4 == 3 {
        let (name, painter) = STRUCTURES[turn % STRUCTURES.len()];
        frieze(&mut canvas, rows / 4 * 2, dice);
        let motif = Motif::roll(rows - canvas.rows, dice);
        canvas.paint(motif.rows, &|x, row| painter(&motif, x, row));
        name
    } else {
        let (name, painter) = PATTERNS[turn % PATTERNS.len()];
        paint_pattern(&mut canvas, painter, rows, dice);
        name
    };
    // One pop of a band that spans the field would drop all below it, whatever the goal.
    canvas.recolour_sides(2 + dice.below(5) as i32);
    elements::scatter(&mut canvas, like, dice);
    let board = canvas.finish()?;
    Cell::in_row(0).all(|cell| board.get(cell).is_some()).then_some((name, board))
}

fn untuned(id: LevelId, run: Vec<Colour>, board: Board) -> Level {
    let star_scores = [Points(0), Points(1)];
    Level { id, revision: 1, throws: MAX_THROWS, star_scores, run, lesson: None, board }
}

/// The three kinds take turns, and so do the families of each, so neighbours never look alike.
fn family_for(place: u32) -> (&'static str, Family) {
    let turn = place as usize / 3;
    match place % 3 {
        0 => {
            let picture = pictures::nth(turn);
            (picture.name, Family::Picture(picture))
        }
        1 => {
            let (name, painter) = PATTERNS[turn % PATTERNS.len()];
            (name, Family::Pattern(painter))
        }
        _ => {
            let (name, painter) = STRUCTURES[turn % STRUCTURES.len()];
            (name, Family::Structure(painter))
        }
    }
}

fn paint(family: Family, id: LevelId, dice: &mut Dice) -> Canvas {
    let growth = id.0.min(1000);
    let colours = colour_count(id, dice);
    let rows = (8 + growth / 200 + dice.below(6 + growth / 100)) as i32;
    let own_colours =
        if let Family::Picture(picture) = family { picture.colours() } else { vec![] };
    let mut canvas = Canvas::new(palette(own_colours, colours, dice));
    match family {
        Family::Pattern(painter) => paint_pattern(&mut canvas, painter, rows + 1, dice),
        Family::Structure(painter) => {
            frieze(&mut canvas, 2 + 2 * dice.below(2) as i32, dice);
            let motif = Motif::roll(rows + 2, dice);
            canvas.paint(motif.rows, &|x, row| painter(&motif, x, row));
        }
        Family::Picture(picture) => {
            frieze(&mut canvas, 2 + 2 * dice.below(2 + growth / 300) as i32, dice);
            picture.hang(&mut canvas);
        }
    }
    canvas
}

fn colour_count(id: LevelId, dice: &mut Dice) -> usize {
    let growth = id.0.min(1000);
    4 + usize::from(dice.below(600) < growth) + usize::from(dice.below(2500) < growth)
}

fn paint_pattern(canvas: &mut Canvas, painter: Painter, rows: i32, dice: &mut Dice) {
    let (motif, hem) = (Motif::roll(rows, dice), patterns::hem(dice));
    canvas.paint(rows, &|x, row| painter(&motif, x, row).filter(|_| row < rows - hem(x)));
}

/// A full-width band of some pattern, for the rest to hang from.
fn frieze(canvas: &mut Canvas, rows: i32, dice: &mut Dice) {
    let (_, painter) = PATTERNS[dice.below(PATTERNS.len() as u32) as usize];
    let motif = Motif::roll(rows, dice);
    canvas.paint(rows, &|x, row| painter(&motif, x, row).or(Some(0)));
}

/// `own` colours last, after at least two others, and at least `count` in all.
fn palette(own: Vec<Colour>, count: usize, dice: &mut Dice) -> Vec<Colour> {
    let mut others: Vec<Colour> =
        Colour::ALL.into_iter().filter(|one| !own.contains(one)).collect();
    let is_cool = |one: &Colour| matches!(one, Colour::Blue | Colour::Green | Colour::Purple);
    let wanted = count.saturating_sub(own.len()).max(2);
    let mut palette: Vec<Colour> = Vec::new();
    for _ in 0..wanted {
        // Cool and warm take turns, so that areas which touch stand apart.
        let mut unlike = others.clone();
        unlike.retain(|one| palette.last().is_none_or(|last| is_cool(last) != is_cool(one)));
        palette.extend(dice.pick(if unlike.is_empty() { &others } else { &unlike }));
        others.retain(|one| !palette.contains(one));
    }
    palette.extend(own);
    palette
}

/// Shuffled bags of each colour twice, so that no colour is ever long in coming.
pub fn deal_run(board: &Board, dice: &mut Dice) -> Vec<Colour> {
    let colours: Vec<Colour> =
        Colour::ALL.into_iter().filter(|&one| board.has_colour(one)).collect();
    let mut run = Vec::new();
    while run.len() < RUN_LENGTH {
        let mut bag = colours.repeat(2);
        run.extend(std::iter::from_fn(|| dice.take(&mut bag)));
    }
    run
}
