//! Tells the operator what was left out of a file.

use super::CodeList;

/// A message names so many lines, and counts the rest.
const MAX_LINES_NAMED: usize = 10;

impl CodeList {
    pub(crate) fn notes(&self) -> Vec<String> {
        let left_out = self
            .left_out
            .iter()
            .map(|(reason, lines)| format!("left out as {reason}: {}", name_lines(lines)));
        let titles = self.title_lines.iter().map(|line| {
            format!("warning: line {line} was taken for a title or a total, and left out")
        });
        let doubts = self.not_understood.iter().map(|(header, lines)| {
            format!("warning: taken, though `{header}` was not understood: {}", name_lines(lines))
        });
        left_out.chain(titles).chain(doubts).collect()
    }
}

fn name_lines(lines: &[usize]) -> String {
    let named: Vec<String> = lines.iter().take(MAX_LINES_NAMED).map(usize::to_string).collect();
    match lines.len() {
        1 => format!("line {}", lines[0]),
        ..=MAX_LINES_NAMED => format!("lines {}", named.join(", ")),
        count => format!("lines {} and {} more", named.join(", "), count - MAX_LINES_NAMED),
    }
}
