//! Released items that have been superseded. Each is re-exported at its old path.

#![allow(deprecated)]

use crate::Clock;
use crate::vouchers::{CodeList, ReadOptions};
use std::path::Path;

#[deprecated(note = "use `CodeList`, which also says what was left out")]
#[derive(Debug, PartialEq, Eq)]
pub struct CodeFile {
    pub codes: Vec<String>,
    pub title_lines: Vec<usize>,
}

impl CodeFile {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        CodeList::open(path, &Self::options()).map(Self::of)
    }

    pub fn parse(bytes: &[u8]) -> anyhow::Result<Self> {
        CodeList::read(bytes, &Self::options()).map(Self::of)
    }

    fn options() -> ReadOptions {
        ReadOptions { fit_at: Some(Clock::system().now()), ..ReadOptions::default() }
    }

    fn of(CodeList { codes, title_lines, .. }: CodeList) -> Self {
        Self { codes, title_lines }
    }
}
