//! A quest's text is a level's, with a `goal` line and four more symbols.

use super::{Fault, Objective, Quest, QuestError, Tile};
use crate::hex::{Cell, Grid};
use crate::trail::{Board, Level, MAX_ROWS};
use std::fmt;
use std::str::FromStr;

/// Reads one quest a line at a time. A setting that is left out keeps its default.
pub(super) struct Parser {
    /// Holds the settings that levels have too.
    level: Level,
    objective: Objective,
    tiles: Grid<Tile>,
    /// The number of each row's line.
    row_lines: Vec<u32>,
    first_line: u32,
}

impl Parser {
    pub fn new(first_line: u32) -> Self {
        let blank = Quest::default();
        let (level, row_lines) = (blank.level(), Vec::new());
        Self { level, objective: blank.objective, tiles: blank.tiles, row_lines, first_line }
    }

    pub fn read_line(&mut self, text: &str, line: u32) -> Result<(), QuestError> {
        // Text that has been through a chat or a word processor has other kinds of space.
        let words: Vec<&str> = text.split_whitespace().collect();
        let symbols = words.concat();
        let is_row = symbols.chars().all(|one| one == '.' || Tile::from_symbol(one).is_some());
        let outcome = match *words {
            [] => Ok(()),
            ["goal", name] => Objective::from_name(name)
                .map(|objective| self.objective = objective)
                .ok_or(Fault::UnknownLine),
            [word, ..] if word.chars().count() > 1 && !is_row => {
                self.level.read_line(&words.join(" "), &mut 0).map_err(|_| Fault::UnknownLine)
            }
            _ => self.read_row(&symbols, line),
        };
        outcome.map_err(|fault| QuestError { line, fault })
    }

    fn read_row(&mut self, symbols: &str, line: u32) -> Result<(), Fault> {
        let row = self.row_lines.len() as i32;
        if row >= MAX_ROWS.into() {
            return Err(Fault::TooManyRows);
        }
        self.row_lines.push(line);
        for (column, symbol) in (0..).zip(symbols.chars()) {
            let cell = Cell::new(row, column).ok_or(Fault::RowTooLong)?;
            if symbol != '.' {
                self.tiles.put(cell, Tile::from_symbol(symbol).ok_or(Fault::UnknownSymbol)?);
            }
        }
        Ok(())
    }

    /// What has been read, and why it cannot be played, if it cannot.
    pub fn finish(self) -> (Quest, Option<QuestError>) {
        let quest = Quest { objective: self.objective, tiles: self.tiles, ..self.level.into() };
        let is_numbered = quest.id.0 > 0 && quest.revision > 0;
        let checked =
            if is_numbered { quest.check() } else { Err((Fault::UnknownLine, Vec::new())) };
        let error = checked.err().map(|(fault, cells)| {
            let row = cells.first().and_then(|cell| self.row_lines.get(usize::from(cell.row())));
            QuestError { line: row.copied().unwrap_or(self.first_line), fault }
        });
        (quest, error)
    }
}

impl FromStr for Quest {
    type Err = QuestError;

    fn from_str(text: &str) -> Result<Self, QuestError> {
        let mut parser = Parser::new(1);
        (1..).zip(text.lines()).try_for_each(|(line, text)| parser.read_line(text, line))?;
        let (quest, error) = parser.finish();
        error.map_or(Ok(quest), Err)
    }
}

impl fmt::Display for Quest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let settings = Level { board: Board::default(), ..self.level() }.to_string();
        // A draft may have no colours yet.
        settings
            .lines()
            .filter(|&line| line != "run ")
            .try_for_each(|line| writeln!(f, "{line}"))?;
        if self.objective != Objective::Clear {
            writeln!(f, "goal {}", self.objective.name())?;
        }
        f.write_str(&self.tiles.to_rows(Tile::symbol))
    }
}
