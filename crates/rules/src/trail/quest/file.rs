//! Files of quests: the shipped packs, the trail's own, and those that the editor saves.

use super::text::Parser;
use super::{Fault, Quest, QuestError, QuestRound};
use crate::daily::Daily;
use crate::trail::{Outcome, PACK_HEADING};

/// The trail's packs are version 1, which has no goals, items or solutions.
const HEADING: &str = "bubble-trail levels 2";
/// Twice what the whole trail takes.
pub const MAX_FILE_BYTES: usize = 1 << 20;

/// One of a file's levels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuestEntry {
    pub quest: Quest,
    /// The commands of a round that is said to win it.
    pub solution: Option<String>,
}

impl QuestEntry {
    /// Whether its solution wins it without a power-up.
    pub fn is_solved(&self) -> bool {
        let round = self.solution.as_ref().map(|text| QuestRound::replay(self.quest.clone(), text));
        round.and_then(Result::ok).is_some_and(|round| {
            matches!(round.plain().outcome(), Some(Outcome::Won { .. }))
                && round.plain().is_unaided()
        })
    }
}

pub fn write_quests(entries: &[QuestEntry]) -> String {
    entries.iter().fold(format!("{HEADING}\n"), |text, QuestEntry { quest, solution }| {
        let solution = solution.as_ref().map(|commands| format!("solution {commands}\n"));
        format!("{text}\n{quest}{}", solution.unwrap_or_default())
    })
}

/// Reads a pack of either version. There is at least one level, and each can be played.
pub fn read_quests(text: &str) -> Result<Vec<QuestEntry>, QuestError> {
    let (has_heading, levels) = read_levels(text)?;
    if !has_heading {
        return Err(QuestError { line: 1, fault: Fault::NotAPack });
    }
    levels.into_iter().map(|(entry, error)| error.map_or(Ok(entry), Err)).collect()
}

impl Quest {
    /// The first level of a text that may lack a heading, even if it cannot be played yet. The
    /// error beside it says why it cannot.
    pub fn read_draft(text: &str) -> Result<(Self, Option<QuestError>), QuestError> {
        let (entry, error) = read_levels(text)?.1.swap_remove(0);
        Ok((entry.quest, error))
    }
}

type Unchecked = (QuestEntry, Option<QuestError>);

/// Whether there is a heading, and the levels. Each but the first begins at a `level` line.
fn read_levels(text: &str) -> Result<(bool, Vec<Unchecked>), QuestError> {
    if text.len() > MAX_FILE_BYTES {
        return Err(QuestError { line: 1, fault: Fault::TooLarge });
    }
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let lines = (1..).zip(text.split(['\n', '\r']).map(str::trim));
    let mut lines = lines.filter(|(_, text)| !text.is_empty()).peekable();
    let heading = lines.next_if(|(_, text)| text.starts_with("bubble-trail"));
    if let Some((line, _)) = heading.filter(|(_, text)| ![PACK_HEADING, HEADING].contains(text)) {
        return Err(QuestError { line, fault: Fault::NotAPack });
    }
    let lines: Vec<(u32, &str)> = lines.collect();
    let mut levels: Vec<Unchecked> = (lines.chunk_by(|_, (_, next)| !next.starts_with("level ")))
        .map(read_level)
        .collect::<Result<_, _>>()?;
    if levels.is_empty() {
        levels.push(read_level(&[])?);
    }
    Ok((heading.is_some(), levels))
}

fn read_level(lines: &[(u32, &str)]) -> Result<Unchecked, QuestError> {
    let (mut parser, mut solution) = (Parser::new(lines.first().map_or(1, |first| first.0)), None);
    for &(line, text) in lines {
        match text.strip_prefix("solution ") {
            Some(commands) => solution = Some(commands.trim().into()),
            None => parser.read_line(text, line)?,
        }
    }
    let (quest, error) = parser.finish();
    Ok((QuestEntry { quest, solution }, error))
}
