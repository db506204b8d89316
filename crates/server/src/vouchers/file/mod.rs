//! Reads a list of codes from a text or CSV file, as people and spreadsheets save it.
//!
//! Whatever is read here will be sold, so a file that could mean two things is refused. An
//! error gives the line, and never a code.

mod code;
mod encoding;
mod layout;
mod rows;

use anyhow::{Context, ensure};
use layout::Layout;
use std::fs::File;
use std::io::Read;
use std::path::Path;

pub const MAX_CODES: usize = 500_000;
const MAX_MEBIBYTES: u64 = 64;

#[derive(Debug, PartialEq, Eq)]
pub struct CodeFile {
    /// In the file's order, with any repeats.
    pub codes: Vec<String>,
    /// The lines that were taken for a title, where no header showed it to be one.
    pub title_lines: Vec<usize>,
}

impl CodeFile {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let read = || {
            let (mut bytes, max_bytes) = (Vec::new(), MAX_MEBIBYTES << 20);
            File::open(path)?.take(max_bytes + 1).read_to_end(&mut bytes)?;
            ensure!(bytes.len() as u64 <= max_bytes, "it is larger than {MAX_MEBIBYTES} MiB");
            Self::parse(&bytes)
        };
        read().with_context(|| format!("cannot use {}, so nothing was changed", path.display()))
    }

    pub fn parse(bytes: &[u8]) -> anyhow::Result<Self> {
        let text = encoding::decode(bytes)?;
        let Layout { rows, column, width, title_lines } = Layout::of(&text)?;
        ensure!(!rows.is_empty(), "it has no codes");
        ensure!(rows.len() <= MAX_CODES, "it has more than {MAX_CODES} codes: split it");
        let read = |row: &rows::Row| {
            if row.cells.len() > width {
                // A decimal comma splits a number that a spreadsheet made of a code.
                code::check_is_not_a_number(&row.cells[column..].join(","))?;
                anyhow::bail!("it has more columns than the lines above it");
            }
            code::read(row.cell(column))
        };
        let codes = rows.iter().map(|row| read(row).with_context(|| format!("line {}", row.line)));
        Ok(Self { codes: codes.collect::<anyhow::Result<_>>()?, title_lines })
    }
}
