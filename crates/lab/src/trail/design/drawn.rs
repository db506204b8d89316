//! The tutorial and the later lessons, which are drawn one by one.
//!
//! In `drawn.txt` each is a line with its id, its run and perhaps its lesson, then its board.

use super::untuned;
use arcade_rules::hex::Colour;
use arcade_rules::trail::{Board, Lesson, Level, LevelId};
use std::sync::LazyLock;

static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let entries = include_str!("drawn.txt").split("\n\n");
    entries
        .map(|text| read(text).unwrap_or_else(|| panic!("drawn.txt is wrong at\n{text}")))
        .collect()
});

pub fn level(id: LevelId) -> Option<Level> {
    LEVELS.iter().find(|level| level.id == id).cloned()
}

pub fn is_drawn(id: LevelId) -> bool {
    LEVELS.iter().any(|level| level.id == id)
}

/// Whether `lesson` comes before level `id`.
pub fn is_taught_by(lesson: Lesson, id: LevelId) -> bool {
    LEVELS.iter().any(|level| level.lesson == Some(lesson) && level.id < id)
}

fn read(text: &str) -> Option<Level> {
    let (heading, rows) = text.split_once('\n')?;
    let mut words = heading.split(' ');
    let id = LevelId(words.next()?.parse().ok()?);
    let run = words.next()?.chars().map(Colour::from_letter).collect::<Option<_>>()?;
    let lesson = match words.next() {
        Some(name) => Some(Lesson::from_name(name)?),
        None => None,
    };
    // Through its text, so that it passes the checks that a pack's levels do.
    Level { lesson, ..untuned(id, run, Board::from_text(rows).ok()?) }.to_string().parse().ok()
}
