//! What one code may look like.

use anyhow::{bail, ensure};

const MAX_CHARS: usize = 100;
/// What a spreadsheet or a database leaves where a value is missing, or below a column.
const NOT_CODES: [&str; 8] = ["n/a", "na", "null", "none", "nan", "total", "totals", "subtotal"];

pub fn read(cell: &str) -> anyhow::Result<String> {
    ensure!(!cell.is_empty(), "it has no code");
    check_is_not_a_number(cell)?;
    let is_filler = NOT_CODES.iter().any(|word| cell.eq_ignore_ascii_case(word));
    let is_note = is_filler || cell.starts_with('#') || !cell.contains(char::is_alphanumeric);
    ensure!(!is_note, "it has a note or an error value, not a code");
    ensure!(cell.chars().count() <= MAX_CHARS, "a code has at most {MAX_CHARS} characters");
    ensure!(!cell.contains('\u{fffd}'), "the code is not UTF-8: save the file as CSV UTF-8");
    ensure!(
        !cell.contains(|c: char| c.is_whitespace() || c.is_control() || ",;\"".contains(c)),
        "a code has no spaces, commas, semicolons or quotation marks"
    );
    Ok(cell.into())
}

/// Refuses `1.23E+11` and `1234.0`, whose digits or leading zeros are lost. A code such as
/// `12E34`, with neither a point nor a sign, is not a spreadsheet's work.
pub fn check_is_not_a_number(cell: &str) -> anyhow::Result<()> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_number = match cell.split_once(['E', 'e']) {
        Some((mantissa, exponent)) => {
            let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, "0"));
            let power = exponent.strip_prefix('+').unwrap_or(exponent);
            let is_marked = whole != mantissa || power != exponent;
            is_marked && [whole, fraction, power].into_iter().all(is_digits)
        }
        None => cell
            .split_once('.')
            .is_some_and(|(whole, fraction)| is_digits(whole) && matches!(fraction, "0" | "00")),
    };
    if is_number {
        // Only the scientific form is shown: the other still holds the code's digits.
        let shown = if cell.contains(['E', 'e']) { format!("`{cell}`") } else { "the code".into() };
        bail!(
            "a spreadsheet has turned {shown} into a number, and may have lost digits. Format \
             the column as text, paste the codes in again, and save"
        );
    }
    Ok(())
}
