//! Finds the codes in a file: its delimiter, its header or title, and their column.

use super::rows::{self, Row};
use super::{MAX_CODES, code};
use anyhow::{bail, ensure};
use std::collections::HashSet;

const DELIMITERS: [u8; 4] = [b'|', b',', b';', b'\t'];
/// How many rows are looked at, for a header or for the shape of the columns.
const SAMPLE_ROWS: usize = 100;
/// Headers, best first, in lower case and without spaces or punctuation.
const HEADERS: [&[&str]; 2] = [
    &["code"],
    &["codes", "vouchercode", "vouchercodes", "couponcode", "discountcode", "promocode"],
];
const ADD_A_HEADER: &str = "put a header line above the codes, with `code` over their column";

pub struct Layout {
    /// Those that should each hold a code.
    pub rows: Vec<Row>,
    pub column: usize,
    /// No row may have more cells, since one that does may have shifted.
    pub width: usize,
    pub title_lines: Vec<usize>,
}

impl Layout {
    pub fn of(text: &str) -> anyhow::Result<Self> {
        let samples =
            DELIMITERS.map(|delimiter| (delimiter, rows::sample(text, delimiter, SAMPLE_ROWS)));
        let all_rows = |delimiter| rows::read(text, delimiter, MAX_CODES + SAMPLE_ROWS + 1);
        for names in HEADERS {
            let is_header = |row: &Row| row.cells.iter().any(|cell| is_one_of(names, cell));
            let found = samples.iter().filter_map(|(delimiter, sample)| {
                let index = sample.iter().position(is_header)?;
                Some(((sample[index].cells.len(), fit(sample)), *delimiter, index))
            });
            if let Some((_, delimiter, index)) = found.max() {
                return Self::under_header(all_rows(delimiter)?, index, names);
            }
        }
        let fits = samples.iter().map(|(delimiter, sample)| (fit(sample), *delimiter));
        Self::without_header(all_rows(fits.max().map_or(b',', |(_, delimiter)| delimiter))?)
    }

    fn under_header(mut rows: Vec<Row>, index: usize, names: &[&str]) -> anyhow::Result<Self> {
        let header = rows.remove(index);
        let columns: Vec<usize> =
            (0..header.cells.len()).filter(|&at| is_one_of(names, header.cell(at))).collect();
        let [column] = columns[..] else {
            bail!("line {}: more than one column is headed as the code", header.line);
        };
        rows.drain(..index);
        // Files that were joined repeat their header.
        rows.retain(|row| !is_one_of(names, row.cell(column)));
        Ok(Self { rows, column, width: header.cells.len(), title_lines: Vec::new() })
    }

    fn without_header(mut rows: Vec<Row>) -> anyhow::Result<Self> {
        let is_title = |row: &&Row| match &row.cells[..] {
            [only] if only.starts_with("sep=") => true,
            [first, ..] => first.contains(' ') && row.cells.iter().all(|cell| !could_be_code(cell)),
            [] => false,
        };
        let title_lines: Vec<usize> =
            rows.iter().take_while(is_title).map(|row| row.line).collect();
        ensure!(
            rows.is_empty() || title_lines.len() < rows.len(),
            "no line holds a code, which has no spaces"
        );
        rows.drain(..title_lines.len());
        let sample = &rows[..rows.len().min(SAMPLE_ROWS)];
        let width = sample.iter().map(|row| row.cells.len()).max().unwrap_or(1);
        let (column, width) = match sample.first() {
            Some(first) if first.cells.len() > 1 => (code_column(sample, width)?, width),
            _ => (0, 1),
        };
        if let [first, rest @ ..] = sample {
            ensure!(
                !stands_out(first, rest, column),
                "line {}: it may be a title or a code: {ADD_A_HEADER}",
                first.line
            );
        }
        Ok(Self { rows, column, width, title_lines })
    }
}

fn is_one_of(names: &[&str], cell: &str) -> bool {
    let letters = || cell.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase());
    names.iter().any(|name| letters().eq(name.chars()))
}

/// How well a delimiter splits a sample: by the rows that it parts, then by the cells that it
/// leaves whole.
fn fit(sample: &[Row]) -> (usize, usize) {
    let is_whole = |cell: &&String| !cell.bytes().any(|byte| DELIMITERS.contains(&byte));
    let parted = sample.iter().filter(|row| row.cells.len() > 1).count();
    (parted, sample.iter().flat_map(|row| &row.cells).filter(is_whole).count())
}

/// Rules out words with spaces, small numbers, amounts and dates.
fn could_be_code(cell: &str) -> bool {
    let is_figure = cell.chars().all(|c| !c.is_alphabetic());
    let parts: Vec<usize> = cell.split(['-', '/', '.']).map(str::len).collect();
    let is_date_or_amount =
        matches!(parts[..], [4, 1..=2, 1..=2] | [1..=2, 1..=2, 2 | 4] | [_, 1..=2]);
    cell.len() >= 4 && !(is_figure && is_date_or_amount) && code::read(cell).is_ok()
}

/// The one column whose cells all differ and could all be codes.
fn code_column(sample: &[Row], width: usize) -> anyhow::Result<usize> {
    for row in sample {
        let check = |text: &str| {
            let spoilt = code::check_is_not_a_number(text).err().filter(|_| text.contains('+'));
            spoilt.map_or(Ok(()), |fault| Err(fault.context(format!("line {}", row.line))))
        };
        check(&row.cells.join(","))?;
        row.cells.iter().try_for_each(|cell| check(cell))?;
    }
    let distinct_rows = sample.iter().map(|row| &row.cells).collect::<HashSet<_>>().len();
    let holds_codes = |&column: &usize| {
        let cells: HashSet<&str> = sample.iter().map(|row| row.cell(column)).collect();
        cells.len() == distinct_rows && cells.iter().all(|cell| could_be_code(cell))
    };
    match (0..width).filter(holds_codes).collect::<Vec<_>>()[..] {
        [column] => Ok(column),
        _ => bail!("it is not clear which column holds the codes: {ADD_A_HEADER}"),
    }
}

/// Whether the first row reads as a word, such as `Vouchers`, above things that do not.
fn stands_out(first: &Row, rest: &[Row], column: usize) -> bool {
    let has_digit = |cell: &str| cell.contains(|c: char| c.is_ascii_digit());
    let has_small_letter = |cell: &str| cell.contains(char::is_lowercase);
    let (word, others) = (first.cell(column), || rest.iter().map(|row| row.cell(column)));
    let lacks_digits = !has_digit(word) && others().all(has_digit);
    let is_in_other_case = has_small_letter(word) && !others().any(has_small_letter);
    let has_own_length = others().all(|other| other.len() != word.len());
    !rest.is_empty()
        && (is_in_other_case || (lacks_digits && (has_own_length || has_small_letter(word))))
}
