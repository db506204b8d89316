//! Levels travel in small text files, so that a player fetches only the next few.

use super::{Level, LevelError, LevelId};

pub const LEVELS_PER_PACK: u32 = 20;
/// A pack's first line, which gives the version of the format.
pub const PACK_HEADING: &str = "bubble-trail levels 1";

/// The name of the file that holds a level: `1.txt` for levels 1 to 20, and so on.
pub fn pack_file(id: LevelId) -> String {
    format!("{}.txt", id.0.div_ceil(LEVELS_PER_PACK))
}

/// Reads the heading, then levels with blank lines between them.
pub fn read_pack(text: &str) -> Result<Vec<Level>, LevelError> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let lines: Vec<&str> = text.split('\n').map(str::trim_ascii).collect();
    let Some((&PACK_HEADING, lines)) = lines.split_first() else {
        return Err(LevelError { line: 1, reason: "this is not a level pack of a known version" });
    };
    let (mut levels, mut line) = (Vec::new(), 2);
    for paragraph in lines.split(|text| text.is_empty()) {
        if !paragraph.is_empty() {
            levels.push(Level::read(paragraph, line)?);
        }
        line += paragraph.len() as u32 + 1;
    }
    if levels.is_empty() {
        return Err(LevelError { line: 1, reason: "the pack has no levels" });
    }
    Ok(levels)
}
