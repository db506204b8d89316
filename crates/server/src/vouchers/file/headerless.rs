//! A file with no header that we know. It is taken only as a plain list: the first line is like the
//! rest, and nothing beside the codes could be one.

use super::code;
use super::layout::Layout;
use super::rows::Row;
use anyhow::{bail, ensure};
use std::collections::HashSet;

/// Words that head a column of codes, and columns of other things too.
const TITLES: [&str; 8] =
    ["coupon", "coupons", "voucher", "vouchers", "discount", "name", "serial", "title"];
/// So many codes of one length show that length to be the rule.
const MIN_ALIKE: usize = 3;

pub fn layout(delimiter: u8, sample: &[Row], chosen: Option<usize>) -> anyhow::Result<Layout> {
    let (titles, rows) = split_titles(sample);
    ensure!(titles.is_empty() || !rows.is_empty(), "no line holds a code, which has no spaces");
    let is_table = rows.first().is_some_and(|first| first.cells.len() > 1);
    let width = rows.iter().map(|row| row.cells.len()).max().filter(|_| is_table).unwrap_or(1);
    let column = match chosen {
        Some(column) if column < width => column,
        Some(_) => bail!("it has only {width} columns"),
        None if is_table => only_column_of_codes(rows, width)?,
        None => 0,
    };
    if let [first, rest @ ..] = rows {
        ensure!(
            !stands_out(first, rest, column),
            "line {}: it may be a title or a code. If it is a header, give it as --column. If it is \
             a code, put a line with `code` above it. {}",
            first.line,
            list_columns(rows)
        );
    }
    let title_lines: Vec<usize> = titles.iter().map(|row| row.line).collect();
    let first_line = title_lines.last().map_or(1, |line| line + 1);
    Ok(Layout { delimiter, header: None, first_line, column, width, title_lines })
}

/// By the first line that may be a header. A cell that has a digit may be a code, and is not shown.
pub fn list_columns(sample: &[Row]) -> String {
    let quoted = |name: String| match has_digit(&name) {
        true => name,
        false => format!("`{}`", name.chars().take(40).collect::<String>().escape_debug()),
    };
    let names: Vec<_> = column_names(sample).into_iter().map(quoted).collect();
    format!("Its columns are: {}", names.join(", "))
}

pub fn column_names(sample: &[Row]) -> Vec<String> {
    let widest = sample.iter().map(|row| row.cells.len()).max();
    let first = sample.iter().find(|row| Some(row.cells.len()) == widest);
    let name = |(cell, number): (&String, usize)| {
        if has_digit(cell) || cell.is_empty() { number.to_string() } else { cell.clone() }
    };
    first.iter().flat_map(|row| row.cells.iter().zip(1..).map(name)).collect()
}

fn split_titles(sample: &[Row]) -> (&[Row], &[Row]) {
    let is_title = |row: &&Row| match &row.cells[..] {
        [only] if only.starts_with("sep=") => true,
        [first, ..] => first.contains(' ') && row.cells.iter().all(|cell| !could_be_code(cell)),
        [] => false,
    };
    sample.split_at(sample.iter().take_while(is_title).count())
}

fn has_digit(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
}

/// Rules out words with spaces, small numbers, amounts, dates and addresses.
fn could_be_code(cell: &str) -> bool {
    let is_figure = cell.chars().all(|c| !c.is_alphabetic());
    let parts: Vec<usize> = cell.split(['-', '/', '.']).map(str::len).collect();
    let is_date_or_amount =
        matches!(parts[..], [4, 1..=2, 1..=2] | [1..=2, 1..=2, 2 | 4] | [_, 1..=2]);
    cell.len() >= 4
        && !(is_figure && is_date_or_amount)
        && !(cell.contains('@') && cell.contains('.'))
        && code::check_is_unconverted(cell).and_then(|()| code::read(cell)).is_ok()
}

fn only_column_of_codes(rows: &[Row], width: usize) -> anyhow::Result<usize> {
    for row in rows {
        let check = |text: &str| {
            let spoilt = code::check_is_unconverted(text).err().filter(|_| text.contains('+'));
            spoilt.map_or(Ok(()), |fault| Err(fault.context(format!("line {}", row.line))))
        };
        check(&row.cells.join(","))?;
        row.cells.iter().try_for_each(|cell| check(cell))?;
    }
    let distinct_rows = rows.iter().map(|row| &row.cells).collect::<HashSet<_>>().len();
    let holds_codes = |&column: &usize| {
        let cells: HashSet<&str> = rows.iter().map(|row| row.cell(column)).collect();
        cells.len() == distinct_rows && cells.iter().all(|cell| could_be_code(cell))
    };
    match (0..width).filter(holds_codes).collect::<Vec<_>>()[..] {
        [column] if is_data(&rows[0], &rows[1..], column) => Ok(column),
        _ => bail!(
            "it is not clear which column holds the codes: give --column. {}",
            list_columns(rows)
        ),
    }
}

/// Whether the first row shows that it is no header: by a figure in each column that has figures
/// below, and by a figure or a repeated value somewhere.
fn is_data(first: &Row, rest: &[Row], code_column: usize) -> bool {
    let below = |column| rest.iter().map(move |row| row.cell(column));
    let mut others = (0..first.cells.len()).filter(|&column| column != code_column);
    let heads_figures = |column| !has_digit(first.cell(column)) && below(column).all(has_digit);
    let is_value = |column| {
        has_digit(first.cell(column)) || below(column).any(|cell| cell == first.cell(column))
    };
    (rest.is_empty() || !others.clone().any(heads_figures))
        && (has_digit(first.cell(code_column)) || others.any(is_value))
}

/// Whether the first row reads as a word, such as `Vouchers`, above things that do not.
fn stands_out(first: &Row, rest: &[Row], column: usize) -> bool {
    let (word, others) = (first.cell(column), || rest.iter().map(|row| row.cell(column)));
    let alone_has =
        |is: fn(char) -> bool| word.contains(is) && !others().any(|other| other.contains(is));
    let has_own_length = others().all(|other| other.len() != word.len());
    let are_others_alike =
        rest.len() >= MIN_ALIKE && others().all(|other| other.len() == rest[0].cell(column).len());
    let is_word = !has_digit(word)
        && (alone_has(|c| c.is_uppercase() || c == '_')
            || (are_others_alike && has_own_length)
            || (others().all(has_digit) && (has_own_length || word.contains(char::is_lowercase))));
    let is_title = TITLES.iter().any(|title| word.eq_ignore_ascii_case(title));
    !rest.is_empty() && (is_word || is_title || alone_has(char::is_lowercase))
}
