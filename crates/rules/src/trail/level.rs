use super::{Board, Lesson};
use crate::Points;
use crate::hex::Colour;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// The levels on the trail.
pub const LEVEL_COUNT: u32 = 1000;
/// The most throws that a level may give.
pub const MAX_THROWS: u32 = 99;
const TUTORIAL_LEVELS: u32 = 20;

/// A level's number, from 1. It lasts: new levels go on the end, and a changed
/// level keeps its number and gets a new revision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(maximum = 4_294_967_295_u32))]
#[serde(transparent)]
pub struct LevelId(pub u32);

impl LevelId {
    pub fn exists(self) -> bool {
        (1..=LEVEL_COUNT).contains(&self.0)
    }

    pub fn next(self) -> Option<Self> {
        (self.0 < LEVEL_COUNT).then(|| Self(self.0 + 1))
    }

    pub fn is_tutorial(self) -> bool {
        self.0 <= TUTORIAL_LEVELS
    }

    /// Every fifth level after the tutorial is hard, pays more, and is followed by an easy one.
    pub fn is_hard(self) -> bool {
        !self.is_tutorial() && self.0.is_multiple_of(5)
    }
}

/// Everything that a round starts from. `parse` and `to_string` read and write its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub id: LevelId,
    pub revision: u32,
    pub throws: u32,
    /// The scores for two stars and for three. Any win earns one.
    pub star_scores: [Points; 2],
    /// The colours to throw, in order and then again.
    pub run: Vec<Colour>,
    pub lesson: Option<Lesson>,
    pub board: Board,
}

/// Why a level's or a pack's text cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelError {
    /// From 1. A fault of a whole level is given at its first line.
    pub line: u32,
    pub reason: &'static str,
}

impl Level {
    /// The stars that a win with `score` earns.
    pub fn stars_for(&self, score: Points) -> u8 {
        1 + u8::from(score >= self.star_scores[0]) + u8::from(score >= self.star_scores[1])
    }

    /// Reads `lines`, of which the first is line `first_line` of its file.
    pub(super) fn read(lines: &[&str], first_line: u32) -> Result<Self, LevelError> {
        let mut level = Self {
            id: LevelId(0),
            revision: 0,
            throws: 0,
            star_scores: [Points(0); 2],
            run: Vec::new(),
            lesson: None,
            board: Board::default(),
        };
        let mut rows = 0;
        for (line, text) in (first_line..).zip(lines) {
            level.read_line(text, &mut rows).map_err(|reason| LevelError { line, reason })?;
        }
        level.check().map_err(|reason| LevelError { line: first_line, reason })?;
        Ok(level)
    }

    pub(super) fn read_line(&mut self, text: &str, rows: &mut i32) -> Result<(), &'static str> {
        let number = |word: &str| word.parse::<u32>().map_err(|_| "a whole number is expected");
        match *text.split_ascii_whitespace().collect::<Vec<_>>() {
            [] => {}
            ["level", id, "revision", revision] => {
                (self.id, self.revision) = (LevelId(number(id)?), number(revision)?);
            }
            ["throws", throws] => self.throws = number(throws)?,
            ["stars", two, three] => {
                self.star_scores = [Points(number(two)?), Points(number(three)?)];
            }
            ["run", letters] => {
                for letter in letters.bytes() {
                    let colour = Colour::from_letter(letter.into());
                    self.run.push(colour.ok_or("the run has an unknown colour")?);
                }
            }
            ["lesson", name] => {
                self.lesson = Some(Lesson::from_name(name).ok_or("the lesson is unknown")?);
            }
            [word, ..] if word.len() > 1 => return Err("the line is neither a setting nor a row"),
            _ => {
                self.board.read_row(*rows, text)?;
                *rows += 1;
            }
        }
        Ok(())
    }

    pub(super) fn check(&self) -> Result<(), &'static str> {
        let is_missing = |colour| self.board.has_colour(colour) && !self.run.contains(&colour);
        if self.id.0 == 0 || self.revision == 0 {
            Err("a level needs an id and a revision, both from 1")
        } else if !(1..=MAX_THROWS).contains(&self.throws) {
            Err("a level needs from 1 to 99 throws")
        } else if self.star_scores[0] >= self.star_scores[1] {
            Err("three stars must need a higher score than two")
        } else if Colour::ALL.into_iter().any(is_missing) {
            Err("the run lacks a colour that is on the board")
        } else {
            self.board.check()
        }
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::read(&text.split('\n').collect::<Vec<_>>(), 1)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { id: LevelId(id), revision, throws, .. } = self;
        let [Points(two), Points(three)] = self.star_scores;
        write!(f, "level {id} revision {revision}\nthrows {throws}\nstars {two} {three}\nrun ")?;
        self.run.iter().try_for_each(|colour| fmt::Write::write_char(f, colour.letter()))?;
        if let Some(lesson) = self.lesson {
            write!(f, "\nlesson {}", lesson.name())?;
        }
        write!(f, "\n{}", self.board.to_text())
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.reason)
    }
}

impl std::error::Error for LevelError {}
