use anyhow::{bail, ensure};

/// Follows the last line. Only a quote that is never closed can hide it.
const END_MARK: &str = "\0";
/// A cell costs far more memory than its comma does.
const MAX_COLUMNS: usize = 1000;

/// A line that is not blank, without stray spaces or trailing empty cells.
#[derive(Debug)]
pub struct Row {
    /// From 1, as an editor counts.
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

/// The first `most` rows of `text`.
pub fn read(text: &str, delimiter: u8, most: usize) -> anyhow::Result<Vec<Row>> {
    let mut rows = Vec::new();
    read_into(&mut rows, text, delimiter, most).map(|()| rows)
}

/// As many of them as come before any fault, which the right delimiter may not have.
pub fn sample(text: &str, delimiter: u8, most: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    read_into(&mut rows, text, delimiter, most).ok();
    rows
}

fn read_into(rows: &mut Vec<Row>, text: &str, delimiter: u8, most: usize) -> anyhow::Result<()> {
    let input = std::io::Read::chain(text.as_bytes(), &b"\n\0"[..]);
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(input);
    let (mut record, mut line) = (csv::StringRecord::new(), 1);
    while rows.len() < most && reader.read_record(&mut record)? {
        if &record[0] == END_MARK {
            break;
        }
        if let Some(position) = record.position() {
            // The reader gives the place where it began, before the empty lines that it skipped.
            let rest = text.as_bytes().get(position.byte() as usize..).unwrap_or_default();
            line =
                position.line() as usize + rest.iter().take_while(|&&byte| byte == b'\n').count();
        }
        if record.iter().any(|cell| cell.ends_with(END_MARK)) {
            bail!("line {line}: a quotation mark is never closed");
        }
        let Some(last) = (0..record.len()).rfind(|&column| !clean(&record[column]).is_empty())
        else {
            continue;
        };
        ensure!(last < MAX_COLUMNS, "line {line}: it has more than {MAX_COLUMNS} columns");
        let cells = record.iter().take(last + 1).map(|cell| clean(cell).into()).collect();
        rows.push(Row { line, cells });
    }
    Ok(())
}

/// Takes off spaces, and the wrappings that keep a spreadsheet from reading text as a number.
fn clean(cell: &str) -> &str {
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}');
    let cell = cell.trim_matches(is_blank);
    let wrapped = [("=\"", "\""), ("\"", "\""), ("'", "'"), ("'", "")]
        .into_iter()
        .find_map(|(start, end)| cell.strip_prefix(start)?.strip_suffix(end));
    wrapped.unwrap_or(cell).trim_matches(is_blank)
}
