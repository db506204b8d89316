//! Finds the separator, the header and the rows in a spreadsheet's text.

use crate::field::Field;
use crate::words::{find, has, is_blank, plain};
use csv::StringRecord;

pub const MAX_BYTES: usize = 10 << 20;
pub const MAX_ROWS: usize = 50_000;
const MAX_COLUMNS: usize = 1000;
/// The header is among so many rows.
const OPENING_ROWS: usize = 50;
/// Of two that do equally well, the later is taken: a comma may be a decimal one.
const SEPARATORS: [u8; 4] = [b',', b'|', b';', b'\t'];

pub(crate) const TOTAL: &str = "total|totals|subtotal|sum|summe|gesamt|gesamtergebnis|gesamtsumme|ergebnis|\
                                totaal|totale|totaux|jumlah|jumla|average|count";

/// Why a text is no table of customers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    TooLarge,
    TooManyRows,
    TooManyColumns,
    Workbook,
    /// A picture, a PDF, or the like.
    NotText,
    /// A quotation mark on this line is never closed.
    OpenQuote(u32),
    NoRows,
    OneColumn,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Table {
    pub(crate) separator: u8,
    /// Each is empty if the text has no header.
    headers: Vec<String>,
    pub(crate) rows: Vec<Row>,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Row {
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

    pub fn filled(&self) -> usize {
        self.cells().filter(|cell| !cell.is_empty()).count()
    }

    /// Up to its last cell that holds anything.
    pub fn width(&self) -> usize {
        (0..self.record.len())
            .rfind(|&column| !self.cell(column).is_empty())
            .map_or(0, |last| last + 1)
    }

    /// How many fields its cells name. A header names at least two.
    fn fields_named(&self) -> usize {
        let mut fields: Vec<Field> = self
            .cells()
            .take(MAX_COLUMNS)
            .filter(|cell| cell.len() < 80)
            .filter_map(|cell| Field::ALL.into_iter().find(|field| field.rank(cell).is_some()))
            .collect();
        fields.sort_unstable_by_key(|&field| field as u8);
        fields.dedup();
        if fields.len() > 1 { fields.len() } else { 0 }
    }

    fn has_figure(&self) -> bool {
        // `MRR 2026` is a header, and no sum of money.
        self.cells().any(|cell| Field::Revenue.fits(cell) && Field::Revenue.rank(cell).is_none())
    }
}

impl Table {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let text = check(text)?;
        // Excel may name its separator on a first line, which then reads as a title.
        let score = |&separator: &u8| {
            let opening: Vec<Row> = rows(text, separator).take(OPENING_ROWS).collect();
            (header_by_names(&opening).map(|(_, named)| named), usual_width(&opening).1)
        };
        let separator = SEPARATORS.iter().copied().max_by_key(score).unwrap_or(b',');
        let mut rows: Vec<Row> = rows(text, separator).take(MAX_ROWS + 2 * OPENING_ROWS).collect();
        check_quotes(text, &rows)?;

        let opening = &rows[..rows.len().min(OPENING_ROWS)];
        let (width, _) = usual_width(opening);
        let by_width =
            || opening.iter().position(|row| row.record.len() >= width && row.filled() > 1);
        let first = header_by_names(opening).map(|(place, _)| place).or_else(by_width);
        let first = first.ok_or(if rows.len() < 2 { Fault::NoRows } else { Fault::OneColumn })?;
        let has_header = rows[first].fields_named() > 0 && header_by_names(opening).is_some()
            || !rows[first].has_figure();
        let headers: Vec<String> = match has_header {
            true => rows[first].cells().map(Into::into).collect(),
            false => vec![String::new(); width],
        };
        rows.drain(..first + usize::from(has_header));
        // A report signs off with lines of one cell, and repeats its header on each page.
        let end = rows
            .iter()
            .rposition(|row| {
                row.filled() > 1
                    || row.record.len() >= headers.len() && row.width() > 0 && !is_sign_off(row)
            })
            .map_or(0, |last| last + 1);
        rows.truncate(end);
        rows.retain(|row| !row.cells().eq(headers.iter().map(String::as_str)));
        match rows.len() {
            0 => Err(Fault::NoRows),
            // One more may be a total.
            count if count > MAX_ROWS + 1 || count > MAX_ROWS && !rows[MAX_ROWS].is_total => {
                Err(Fault::TooManyRows)
            }
            _ if headers.len() > MAX_COLUMNS => Err(Fault::TooManyColumns),
            _ => Ok(Self { separator, headers, rows }),
        }
    }

    pub fn headers(&self) -> &[String] {
        &self.headers
    }

    /// The first thing in a column, to show what it holds.
    pub fn example(&self, column: usize) -> &str {
        self.sample(column).next().unwrap_or_default()
    }

    /// Its cells that are neither blank nor totals.
    pub(crate) fn column(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows
            .iter()
            .filter(|row| !row.is_total)
            .map(move |row| row.cell(column))
            .filter(|cell| !is_blank(cell))
    }

    pub(crate) fn sample(&self, column: usize) -> impl Iterator<Item = &str> {
        self.column(column).take(OPENING_ROWS)
    }
}

fn check(text: &str) -> Result<&str, Fault> {
    let text = text.trim_start_matches('\u{feff}');
    let workbooks =
        ["PK\x03\x04", "\u{fffd}\u{fffd}\x11", "<?xml", "<html", "<!DOCTYPE", "<head", "<table"];
    let is_control = |c: &char| c.is_control() && !c.is_whitespace();
    if text.len() > 3 * MAX_BYTES || text.chars().count() > MAX_BYTES {
        Err(Fault::TooLarge)
    } else if workbooks.iter().any(|start| text.trim_start().starts_with(start)) {
        Err(Fault::Workbook)
    } else if text.starts_with("%PDF") || text.chars().take(2000).filter(is_control).count() > 3 {
        Err(Fault::NotText)
    } else {
        Ok(text)
    }
}

/// Those that are not blank.
fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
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
fn check_quotes(text: &str, rows: &[Row]) -> Result<(), Fault> {
    let last_cell = |row: &&Row| {
        row.record
            .iter()
            .next_back()
            .is_some_and(|cell| cell.contains(['\n', '\r']) && text.ends_with(cell))
    };
    rows.last().filter(last_cell).map_or(Ok(()), |row| Err(Fault::OpenQuote(row.line)))
}

/// The first row that names most fields, with how many. A customer's row has figures, and a header seldom does.
fn header_by_names(opening: &[Row]) -> Option<(usize, usize)> {
    let named = opening
        .iter()
        .map(|row| row.fields_named().saturating_sub(2 * usize::from(row.has_figure())));
    let first_data = opening
        .iter()
        .position(|row| row.filled() > 2 && row.has_figure() && row.fields_named() == 0)
        .unwrap_or(opening.len());
    let best = named
        .enumerate()
        .rev()
        .filter(|&(place, named)| named > 0 && (place < first_data || named > 2));
    best.max_by_key(|&(_, named)| named)
}

/// The commonest number of cells above one, and how many rows have it.
fn usual_width(opening: &[Row]) -> (usize, usize) {
    let widths = || opening.iter().map(|row| row.record.len()).filter(|&width| width > 1);
    let counted = widths().map(|width| (widths().filter(|&other| other == width).count(), width));
    counted.max().map_or((2, 0), |(count, width)| (width, count))
}

fn is_sign_off(row: &Row) -> bool {
    row.cells().any(|cell| has(cell, "copyright|confidential|generated|exported|report|page"))
}

/// `Grand Totals (4 records)` does, and `Total Wine` does not.
fn says_total(row: &Row) -> bool {
    const BESIDE: &str =
        "grand|sub|sous|general|geral|record|records|rows|accounts|customers|all|arr|mrr|revenue";
    let words = plain(
        row.cells().find(|cell| !cell.is_empty() && !Field::Revenue.fits(cell)).unwrap_or_default(),
    );
    let is_usual = |word: &str| {
        word.parse::<u32>().is_ok() || find(word, TOTAL).or(find(word, BESIDE)).is_some()
    };
    find(&words, TOTAL).is_some() && words.split(' ').all(is_usual)
}
