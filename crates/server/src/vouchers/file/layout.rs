//! Finds the codes from the start of a file: its delimiter, its header or title, and their column.

use super::rows::{Row, Rows};
use super::{code, headerless};
use anyhow::{bail, ensure};
use std::cmp::Reverse;

const DELIMITERS: [u8; 4] = [b'|', b',', b';', b'\t'];
/// How many rows are looked at, for a header or for the shape of the columns.
const SAMPLE_ROWS: usize = 100;
/// The names of a column of codes, best first, and one of which must stand beside it.
const KNOWN_HEADERS: [(&[&str], &[&str]); 5] = [
    (&["code"], &[]),
    (&["codes", "vouchercode", "vouchercodes", "couponcode", "discountcode", "promocode"], &[]),
    (&["couponcodes", "discountcodes", "promocodes", "promotioncode", "giftcardcode"], &[]),
    // WooCommerce.
    (&["posttitle"], &[]),
    // Shopify. Any other list has a column of names too.
    (&["name"], &["valuetype", "timesusedintotal"]),
];

/// How many of those are a header wherever they stand.
const SURE_HEADERS: usize = 2;

#[derive(Clone, Debug)]
pub struct Layout {
    pub delimiter: u8,
    pub header: Option<Row>,
    /// Above it are the header and any title.
    pub first_line: usize,
    pub column: usize,
    /// No row may have more cells, since one that does may have shifted.
    pub width: usize,
    /// Those taken for a title, where no header showed them to be one.
    pub title_lines: Vec<usize>,
}

impl Layout {
    /// `chosen` is the column's name or number, if the operator has given one.
    pub fn of(start: &[u8], chosen: Option<&str>) -> anyhow::Result<Self> {
        // A fault may be the wrong delimiter's. With the right one it is met again later.
        let samples = DELIMITERS.map(|delimiter| {
            let rows = Rows::new(start, delimiter).map_while(Result::ok);
            (delimiter, rows.take(SAMPLE_ROWS).collect::<Vec<_>>())
        });
        let best = samples.iter().max_by_key(|(_, sample)| fit(sample));
        let (best_delimiter, best_sample) = best.expect("there are delimiters");
        let name = chosen.map(plain);
        let wanted = match &name {
            Some(name) => vec![(vec![name.as_str()], &[][..])],
            None => KNOWN_HEADERS.map(|(names, beside)| (names.to_vec(), beside)).into(),
        };
        let number = chosen.and_then(|chosen| chosen.parse::<usize>().ok()?.checked_sub(1));
        let mut headers = Vec::new();
        for (rank, (names, beside)) in wanted.iter().enumerate().filter(|_| number.is_none()) {
            let has = |row: &Row, names| columns_of(row, names).next().is_some();
            for (delimiter, sample) in &samples {
                let is_header = |&(row, next): &(&Row, Option<&Row>)| {
                    // The looser names may as well be a title or a note.
                    let is_like_one = delimiter == best_delimiter
                        && !has_value(row)
                        && next.is_none_or(|next| next.cells.len() <= row.cells.len());
                    has(row, names)
                        && (beside.is_empty() || has(row, beside))
                        && (rank < SURE_HEADERS || is_like_one)
                };
                let mut rows = sample.iter().enumerate().map(|(at, row)| (row, sample.get(at + 1)));
                headers.extend(rows.find(is_header).map(|(row, _)| {
                    let merit = (!has_value(row), Reverse(rank), row.cells.len(), fit(sample));
                    (merit, *delimiter, row, names)
                }));
            }
        }
        if let Some((_, delimiter, row, names)) = headers.into_iter().max_by_key(|header| header.0)
        {
            return Self::under_header(delimiter, row, names);
        }
        if let Some(chosen) = chosen.filter(|_| number.is_none()) {
            bail!("no column is headed `{chosen}`. {}", headerless::list_columns(best_sample));
        }
        headerless::layout(*best_delimiter, best_sample, number)
    }

    fn under_header(delimiter: u8, header: &Row, names: &[&str]) -> anyhow::Result<Self> {
        let mut columns = columns_of(header, names);
        let (Some(column), None) = (columns.next(), columns.next()) else {
            bail!("line {}: more than one column is headed as the code", header.line);
        };
        Ok(Self {
            delimiter,
            header: Some(header.clone()),
            first_line: header.line + 1,
            column,
            width: header.cells.len(),
            title_lines: Vec::new(),
        })
    }

    /// Files that were joined repeat their header, perhaps in another order. Gives the layout below it.
    pub fn restarted_by(&self, row: &Row) -> Option<Self> {
        let header = self.header.as_ref()?;
        let (name, here) = (plain(header.cell(self.column)), plain(row.cell(self.column)));
        let is_reordered = || header.cells.iter().all(|cell| row.cells.contains(cell));
        let is_renamed = KNOWN_HEADERS[..SURE_HEADERS]
            .iter()
            .any(|(names, _)| names.contains(&name.as_str()) && names.contains(&here.as_str()));
        let name = if is_renamed { here.clone() } else { name };
        (here == name || is_reordered())
            .then(|| Self::under_header(self.delimiter, row, &[&name]).ok())?
    }

    pub fn code_in(&self, row: &Row, is_verbatim: bool) -> anyhow::Result<String> {
        // A decimal comma splits a number that a spreadsheet made of a code.
        if row.cells.len() > self.width {
            code::check_is_unconverted(&row.cells[self.column..].join(","))?;
        }
        ensure!(row.cells.len() <= self.width, "it has more columns than the lines above it");
        let cell = row.cell(self.column);
        if !is_verbatim {
            code::check_is_unconverted(cell)?;
        }
        code::read(cell)
    }
}

/// A header in lower case, without spaces or punctuation.
pub fn plain(cell: &str) -> String {
    cell.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// A figure or a code, which a header would not have.
fn has_value(row: &Row) -> bool {
    row.cells.iter().any(|cell| !cell.contains(' ') && cell.contains(|c: char| c.is_ascii_digit()))
}

pub fn columns_of(header: &Row, names: &[&str]) -> impl Iterator<Item = usize> {
    (0..header.cells.len())
        .filter(move |&column| names.contains(&plain(header.cell(column)).as_str()))
}

/// How well a delimiter splits a sample: by the rows that it parts, then by the cells that it
/// leaves whole.
fn fit(sample: &[Row]) -> (usize, usize) {
    let is_whole = |cell: &&String| !cell.bytes().any(|byte| DELIMITERS.contains(&byte));
    let parted = sample.iter().filter(|row| row.cells.len() > 1).count();
    (parted, sample.iter().flat_map(|row| &row.cells).filter(is_whole).count())
}
