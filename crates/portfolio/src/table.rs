//! A spreadsheet's text as headers and rows, without its title and footer.

use crate::header::{OPENING_ROWS, find_header, find_separator};
use crate::row::{Row, check_quotes, read_rows};
use crate::words::{has, is_blank};

pub const MAX_BYTES: usize = 10 << 20;
pub const MAX_ROWS: usize = 50_000;
pub const MAX_COLUMNS: usize = 1000;
/// Leaves room for a title and a footer.
const MAX_ROWS_READ: usize = MAX_ROWS + 2 * OPENING_ROWS;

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

impl Table {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let text = check(text)?;
        let separator = find_separator(text);
        let mut rows: Vec<Row> = read_rows(text, separator).take(MAX_ROWS_READ + 1).collect();
        let is_cut_short = rows.len() > MAX_ROWS_READ;
        check_quotes(text, &rows)?;

        let fault = if rows.len() < 2 { Fault::NoRows } else { Fault::OneColumn };
        let (headers, first) = find_header(&rows).ok_or(fault)?;
        rows.drain(..first);
        // A report ends with lines of one cell, and repeats its header on each page.
        let is_data =
            |row: &Row| row.filled() > 1 || row.cell_count() >= headers.len() && !is_footer(row);
        rows.truncate(rows.iter().rposition(is_data).map_or(0, |last| last + 1));
        rows.retain(|row| !row.cells().eq(headers.iter().map(String::as_str)));
        match rows.len() {
            _ if is_cut_short => Err(Fault::TooManyRows),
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

fn is_footer(row: &Row) -> bool {
    row.cells().any(|cell| has(cell, "copyright|confidential|generated|exported|report|page"))
}
