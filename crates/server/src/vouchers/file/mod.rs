//! Reads a list of codes from a text or CSV file, as people, stores and spreadsheets save it.
//!
//! Whatever is read here will be sold, so a file that could mean two things is refused. An
//! error gives the line, and never a code.

mod code;
mod condition;
mod dates;
mod header;
mod headerless;
mod layout;
mod notes;
mod rows;
mod sample;
mod text;

pub use condition::Unfit;

use crate::Timestamp;
use anyhow::{Context, ensure};
use condition::Conditions;
use jiff::civil::Date;
use layout::Layout;
use rows::{Row, Rows};
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

pub const MAX_CODES: usize = 500_000;
const MAX_MEBIBYTES: u64 = 64;
/// How much of a file its layout is worked out from.
const START_BYTES: u64 = 1 << 20;
const WORKBOOK_MARKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// The name of the codes' column, or its number from 1 in a file with no header.
    pub column: Option<String>,
    /// Takes a code that looks as if a spreadsheet had turned it into a number or a date.
    pub is_verbatim: bool,
    /// Leaves out the codes that the file says are not fit to sell at this time.
    pub fit_at: Option<Timestamp>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct CodeList {
    /// In the file's order, with any repeats.
    pub codes: Vec<String>,
    /// The header of their column, or else its number from 1.
    pub column: String,
    /// The lines that were taken for a title with no header below it, or for a total.
    pub title_lines: Vec<usize>,
    /// The lines of the codes that were left out.
    pub left_out: BTreeMap<Unfit, Vec<usize>>,
    /// The lines of the codes that were taken, though a column with this header was not understood.
    pub not_understood: BTreeMap<String, Vec<usize>>,
}

impl CodeList {
    pub fn open(path: &Path, options: &ReadOptions) -> anyhow::Result<Self> {
        let read = || {
            let file = File::open(path)?;
            check_size(file.metadata()?.len())?;
            Self::read(file, options)
        };
        read().with_context(|| format!("cannot use {}, so nothing was changed", path.display()))
    }

    /// Holds the codes, and no more of the file than its start and one row.
    pub fn read(file: impl Read, options: &ReadOptions) -> anyhow::Result<Self> {
        let mut file = BufReader::new(file);
        let first_bytes = file.fill_buf()?;
        let is_workbook = WORKBOOK_MARKS.iter().any(|mark| first_bytes.starts_with(mark));
        ensure!(!is_workbook, "it is a workbook or an archive: save the codes as CSV");

        let mut file = file.take((MAX_MEBIBYTES << 20) + 1);
        let list = Self::from_text(text::decode(&mut file), options);
        // A pipe has no size to ask for.
        check_size((MAX_MEBIBYTES << 20) + 1 - file.limit())?;
        list
    }

    fn from_text(mut text: impl Read, options: &ReadOptions) -> anyhow::Result<Self> {
        let mut start = Vec::new();
        text.by_ref().take(START_BYTES).read_to_end(&mut start)?;
        let mut layout = Layout::of(&start, options.column.as_deref())?;
        let column = match &layout.header {
            Some(header) => header.cell(layout.column).into(),
            None => (layout.column + 1).to_string(),
        };
        let mut list = Self { column, title_lines: layout.title_lines.clone(), ..Self::default() };
        let today = options.fit_at.map(Timestamp::date).transpose()?;
        let mut conditions = conditions_of(&layout, today);
        let mut count = 0;
        let mut rows = Rows::new(start.chain(text), layout.delimiter).peekable();
        while let Some(row) = rows.next().transpose()? {
            if rows.peek().is_none() && row.is_total() {
                list.title_lines.push(row.line);
                break;
            }
            if row.line < layout.first_line {
                continue;
            }
            if let Some(restarted) = layout.restarted_by(&row) {
                (conditions, layout) = (conditions_of(&restarted, today), restarted);
                continue;
            }
            count += 1;
            ensure!(count <= MAX_CODES, "it has more than {MAX_CODES} codes: split it");
            list.add(&row, &layout, conditions.as_ref(), options.is_verbatim)
                .with_context(|| format!("line {}", row.line))?;
        }
        ensure!(count > 0, "it has no codes");
        Ok(list)
    }

    fn add(
        &mut self,
        row: &Row,
        layout: &Layout,
        conditions: Option<&Conditions>,
        is_verbatim: bool,
    ) -> anyhow::Result<()> {
        let code = layout.code_in(row, is_verbatim)?;
        let condition =
            conditions.map(|conditions| conditions.of(row)).transpose()?.unwrap_or_default();
        if let Some((column, header)) = condition.unknown_column.zip(layout.header.as_ref()) {
            self.not_understood.entry(header.cell(column).into()).or_default().push(row.line);
        }
        match condition.unfit {
            Some(unfit) => self.left_out.entry(unfit).or_default().push(row.line),
            None => self.codes.push(code),
        }
        Ok(())
    }
}

/// The columns that could be asked for, each by its header or else by its number.
pub(crate) fn columns_in(file: &[u8]) -> Vec<String> {
    let mut start = Vec::new();
    text::decode(file).take(START_BYTES).read_to_end(&mut start).ok();
    headerless::column_names(&sample::Sample::all(&start)[0].rows)
}

fn conditions_of(layout: &Layout, today: Option<Date>) -> Option<Conditions> {
    Some(Conditions::under(layout.header.as_ref()?, today?))
}

fn check_size(bytes: u64) -> anyhow::Result<()> {
    ensure!(bytes <= MAX_MEBIBYTES << 20, "it is larger than {MAX_MEBIBYTES} MiB");
    Ok(())
}
