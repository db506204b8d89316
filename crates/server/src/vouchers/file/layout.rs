//! Finds the codes from the start of a file: its delimiter, its header or title, and their column.

use super::header::{self, Heading, KNOWN, columns_of, plain};
use super::rows::Row;
use super::sample::Sample;
use super::{code, headerless};
use anyhow::{bail, ensure};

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
        let samples = Sample::all(start);
        let Sample { delimiter, rows } = &samples[0];
        if let Some(column) = chosen.and_then(|chosen| chosen.parse::<usize>().ok()?.checked_sub(1))
        {
            return headerless::layout(*delimiter, rows, Some(column));
        }
        let name = plain(chosen.unwrap_or_default());
        let names = [name.as_str()];
        let headings = if chosen.is_some() { vec![Heading::of(&names)] } else { KNOWN.into() };
        match (header::find(&samples, &headings), chosen) {
            (Some((delimiter, row, heading)), _) => {
                Self::under_header(delimiter, row, heading.names)
            }
            (None, Some(chosen)) => {
                bail!("no column is headed `{chosen}`. {}", headerless::list_columns(rows))
            }
            (None, None) => headerless::layout(*delimiter, rows, None),
        }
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
        let is_renamed = KNOWN
            .iter()
            .any(|known| [&name, &here].iter().all(|one| known.names.contains(&one.as_str())));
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
