//! Splits text into rows, holding only one at a time.

use anyhow::{bail, ensure};
use std::io::{Chain, Read, Take};

/// Follows the last line. Only a quote that is never closed can hide it.
const END_MARK: &[u8] = b"\0";
/// A cell costs far more memory than its comma does.
const MAX_COLUMNS: usize = 1000;
const MAX_ROW_MEBIBYTES: u64 = 4;

/// A line that is not blank, without stray spaces or trailing empty cells.
#[derive(Clone, Debug)]
pub struct Row {
    /// From 1, as an editor counts.
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn is_total(&self) -> bool {
        let first = self.cells.iter().find(|cell| !cell.is_empty()).map_or("", String::as_str);
        let word = first.trim_end_matches(':').to_lowercase();
        ["total", "totals", "grand total"].contains(&word.as_str())
    }
}

pub struct Rows<R> {
    reader: csv::Reader<Take<Chain<R, &'static [u8]>>>,
    record: csv::ByteRecord,
}

impl<R: Read> Rows<R> {
    pub fn new(text: R, delimiter: u8) -> Self {
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).flexible(true);
        let input = text.chain(&b"\n\0\n"[..]).take(0);
        Self { reader: builder.from_reader(input), record: csv::ByteRecord::new() }
    }

    fn read(&mut self) -> anyhow::Result<Option<Row>> {
        loop {
            self.reader.get_mut().set_limit(MAX_ROW_MEBIBYTES << 20);
            let has_record = self.reader.read_byte_record(&mut self.record)?;
            // The reader gives the line after the record, which may itself span several.
            let breaks = self.record.as_slice().iter().filter(|&&byte| byte == b'\n').count();
            let next_line = self.reader.position().line() as usize - breaks;
            ensure!(
                self.reader.get_ref().limit() > 0,
                "line {next_line}: it is longer than {MAX_ROW_MEBIBYTES} MiB, or a quotation mark \
                 is never closed"
            );
            if !has_record || &self.record[0] == END_MARK {
                return Ok(None);
            }
            if self.record.as_slice().contains(&END_MARK[0]) {
                bail!("line {next_line}: a quotation mark is never closed");
            }
            let line = next_line - 1;
            let cell = |column| clean(&String::from_utf8_lossy(&self.record[column])).to_owned();
            if let Some(last) = (0..self.record.len()).rfind(|&column| !cell(column).is_empty()) {
                ensure!(last < MAX_COLUMNS, "line {line}: it has more than {MAX_COLUMNS} columns");
                return Ok(Some(Row { line, cells: (0..=last).map(cell).collect() }));
            }
        }
    }
}

impl<R: Read> Iterator for Rows<R> {
    type Item = anyhow::Result<Row>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

/// Takes off spaces, and the wrappings that keep a spreadsheet from reading text as a number.
fn clean(cell: &str) -> &str {
    // Files that were joined have a byte-order mark in the middle.
    let is_blank = |c: char| {
        c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
    };
    let cell = cell.trim_matches(is_blank);
    let wrapped = [("=\"", "\""), ("\"", "\""), ("'", "'"), ("'", "")]
        .into_iter()
        .find_map(|(start, end)| cell.strip_prefix(start)?.strip_suffix(end));
    wrapped.unwrap_or(cell).trim_matches(is_blank)
}
