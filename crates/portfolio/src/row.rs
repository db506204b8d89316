//! Splits a spreadsheet's text into rows and cells.

use crate::field::Field;
use crate::table::Fault;
use crate::words::{find, plain};
use csv::StringRecord;

pub const TOTAL: &str = "total|totals|subtotal|sum|summe|gesamt|gesamtergebnis|gesamtsumme|ergebnis|\
                         totaal|totale|totaux|jumlah|jumla|average|count";

#[derive(Debug, PartialEq, Eq)]
pub struct Row {
    pub line: u32,
    pub is_total: bool,
    record: StringRecord,
}

impl Row {
    /// Without spaces, or the wrapping that keeps a spreadsheet from reading text as a number.
    pub fn cell(&self, column: usize) -> &str {
        let is_space = |c: char| {
            c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}' | '\0' | '\x1a')
        };
        let cell = self.record.get(column).unwrap_or_default().trim_matches(is_space);
        let unwrapped = ["=\"", "\""].into_iter().find_map(|start| {
            cell.strip_prefix(start)?.strip_suffix('"').filter(|inner| !inner.contains('"'))
        });
        unwrapped.unwrap_or(cell)
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        (0..self.record.len()).map(|column| self.cell(column))
    }

    /// How many of its cells hold anything.
    pub fn filled(&self) -> usize {
        self.cells().filter(|cell| !cell.is_empty()).count()
    }

    /// Up to its last cell that holds anything.
    pub fn width(&self) -> usize {
        (0..self.record.len())
            .rfind(|&column| !self.cell(column).is_empty())
            .map_or(0, |last| last + 1)
    }

    /// With the empty ones.
    pub fn cell_count(&self) -> usize {
        self.record.len()
    }
}

/// The rows that are not blank.
pub fn read_rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    // The reader's own count of lines goes wrong after a blank one, or a carriage return.
    let (bytes, mut counted, mut line) = (text.as_bytes(), 0, 1);
    let rows = reader.into_records().map_while(Result::ok).map(move |record| {
        let after_last = record.position().map_or(0, |position| position.byte() as usize);
        let start = after_last
            + bytes[after_last..].iter().take_while(|byte| b"\r\n".contains(byte)).count();
        let ends_line = |&place: &usize| {
            bytes[place] == b'\n' || bytes[place] == b'\r' && bytes.get(place + 1) != Some(&b'\n')
        };
        line += (std::mem::replace(&mut counted, start)..start).filter(ends_line).count() as u32;
        let row = Row { line, record, is_total: false };
        Row { is_total: says_total(&row), ..row }
    });
    rows.filter(|row| row.width() > 0)
}

/// A quotation mark that is left open swallows the rest of the text into one cell.
pub fn check_quotes(text: &str, rows: &[Row]) -> Result<(), Fault> {
    let last_cell = |row: &&Row| {
        row.record
            .iter()
            .next_back()
            .is_some_and(|cell| cell.contains(['\n', '\r']) && text.ends_with(cell))
    };
    rows.last().filter(last_cell).map_or(Ok(()), |row| Err(Fault::OpenQuote(row.line)))
}

/// Whether it calls itself a total: `Grand Totals (4 records)` does, and `Total Wine` does not.
fn says_total(row: &Row) -> bool {
    const FILLER_WORDS: &str =
        "grand|sub|sous|general|geral|record|records|rows|accounts|customers|all|arr|mrr|revenue";
    let words = plain(
        row.cells().find(|cell| !cell.is_empty() && !Field::Revenue.fits(cell)).unwrap_or_default(),
    );
    let is_expected = |word: &str| {
        word.parse::<u32>().is_ok() || find(word, TOTAL).or(find(word, FILLER_WORDS)).is_some()
    };
    find(&words, TOTAL).is_some() && words.split(' ').all(is_expected)
}
