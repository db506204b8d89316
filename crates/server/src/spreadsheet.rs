//! Cells of CSV that are safe to open in a spreadsheet.

/// A spreadsheet keeps this many digits of a number.
const EXACT_DIGITS: usize = 15;

/// Puts an apostrophe before whatever a spreadsheet would run as a formula, or
/// would lose digits of. In many locales it also starts a cell at a semicolon.
pub fn as_text(cell: &str) -> String {
    let guard = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        let loses_digits = part.bytes().all(|byte| byte.is_ascii_digit())
            && (part.len() > EXACT_DIGITS || (part.len() > 1 && part.starts_with('0')));
        // Such as the code 12E34.
        let is_scientific = part.contains(['E', 'e']) && part.parse::<f64>().is_ok();
        if is_formula || loses_digits || is_scientific { format!("'{part}") } else { part.into() }
    };
    cell.split(';').map(guard).collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn formulas_and_fragile_numbers_are_marked_as_text() {
        for cell in
            ["=1+1", "+44 20", "-2", "@a", "  =1", "＝1", "007", "12E34", "1234567890123456"]
        {
            assert_eq!(as_text(cell), format!("'{cell}"));
        }
        assert_eq!(as_text("a;=1+1;b"), "a;'=1+1;b");
    }

    #[test]
    fn other_text_is_unchanged() {
        for cell in ["", "0", "42", "player-1", "a=b", "a@example.org", "a;b", "水"] {
            assert_eq!(as_text(cell), cell);
        }
    }
}
