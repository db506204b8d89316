//! What one code may look like.

use super::dates;
use anyhow::{bail, ensure};

const MAX_CHARS: usize = 100;
/// What a spreadsheet or a database leaves where a value is missing, or below a column.
const NOT_CODES: [&str; 8] = ["n/a", "na", "null", "none", "nan", "total", "totals", "subtotal"];
/// As spreadsheets shorten them in English, German and Indonesian; and in French, Spanish and
/// Portuguese. No spreadsheet writes them in capitals, so `DEC-25` is a code.
const MONTHS: &str = "Jan Feb Mar Apr May Jun Jul Aug Sep Sept Oct Nov Dec Mär Mrz Mai Okt Dez Mei Agu Des \
    janv févr mars avr mai juin juil août sept oct nov déc ene feb mar abr may jun jul ago sep dic \
    jan fev set out dez";

pub fn read(cell: &str) -> anyhow::Result<String> {
    ensure!(!cell.is_empty(), "it has no code");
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

/// Refuses what a spreadsheet makes of a code that looks to it like a number or a date.
pub fn check_is_unconverted(cell: &str) -> anyhow::Result<()> {
    let kind = match cell {
        _ if is_number(cell) => "a number, and may have lost digits",
        _ if is_date(cell) => "a date",
        _ => return Ok(()),
    };
    // Only the scientific form is shown: the others still hold the code.
    let shown = if cell.contains('+') { format!("`{cell}`") } else { "the code".into() };
    bail!(
        "a spreadsheet has turned {shown} into {kind}. Format the column as text, paste the codes \
         in again, and save. If the code really is like that, give --verbatim"
    )
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `1.23E+11` or `1234.0`. A code such as `12E34`, with neither a point nor a sign, is not one.
fn is_number(cell: &str) -> bool {
    match cell.split_once(['E', 'e']) {
        Some((mantissa, exponent)) => {
            let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, "0"));
            let power = exponent.strip_prefix('+').unwrap_or(exponent);
            let is_marked = whole != mantissa || power != exponent;
            is_marked && [whole, fraction, power].into_iter().all(is_digits)
        }
        None => cell
            .split_once('.')
            .is_some_and(|(whole, fraction)| is_digits(whole) && matches!(fraction, "0" | "00")),
    }
}

/// `Dec-25`, `1-Mar`, `25-Dec-26`, `12/25/2026` or `2026-12-25`.
fn is_date(cell: &str) -> bool {
    let is_month = |part: &str| MONTHS.split(' ').any(|month| month == part);
    let is_day = |part: &str| part.len() <= 2 && is_digits(part);
    let is_year = |part: &str| matches!(part.len(), 2 | 4) && is_digits(part);
    let parts: Vec<&str> =
        cell.split(['-', '/', '.']).filter(|part| !part.is_empty()).take(4).collect();
    match parts[..] {
        [month, year] if is_month(month) => is_year(year),
        [day, month] => is_day(day) && is_month(month),
        [day, month, year] if is_month(month) => is_day(day) && is_year(year),
        [first, _, last] if first.len() == 4 || last.len() == 4 || cell.contains('/') => {
            dates::readings(cell).iter().any(|date| (1900..2100).contains(&date.year()))
        }
        _ => false,
    }
}
