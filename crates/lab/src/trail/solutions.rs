//! The proof that each level can be won. It is never shipped to players.

use crate::files::{file_error, read_file, write_file};
use arcade_rules::trail::LevelId;
use std::path::Path;

const HEADING: &str = "bubble-trail solutions 1";

/// A line of the solutions file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub id: LevelId,
    /// The design that the level's board came from.
    pub family: String,
    pub commands: String,
}

pub fn read_solutions(text: &str) -> Result<Vec<Solution>, String> {
    let mut lines = text.lines();
    if lines.next() != Some(HEADING) {
        return Err(format!("line 1: expected \"{HEADING}\""));
    }
    let read = |line: &str| match *line.split_whitespace().collect::<Vec<_>>() {
        [id, family, commands] => Some(Solution {
            id: LevelId(id.parse().ok()?),
            family: family.into(),
            commands: commands.into(),
        }),
        _ => None,
    };
    let error = |number| format!("line {number}: expected a level's id, family and commands");
    let numbered = (2..).zip(lines).filter(|(_, line)| !line.trim().is_empty());
    numbered.map(|(number, line)| read(line).ok_or_else(|| error(number))).collect()
}

pub fn load_solutions(path: &Path) -> Result<Vec<Solution>, String> {
    read_solutions(&read_file(path)?).map_err(|error| file_error(path, error))
}

pub fn save_solutions(path: &Path, solutions: &[Solution]) -> Result<(), String> {
    let lines = solutions
        .iter()
        .map(|Solution { id, family, commands }| format!("{} {family} {commands}\n", id.0));
    write_file(path, &format!("{HEADING}\n{}", lines.collect::<String>()))
}
