//! Finds the separator and the header, from a text's opening rows.

use crate::field::Field;
use crate::row::{Row, read_rows};
use crate::table::MAX_COLUMNS;
use crate::words::has;

/// The header is looked for in this many rows.
pub const OPENING_ROWS: usize = 50;
const PERIODS: &str = "=q1|=q2|=q3|=q4|=t1|=t2|=t3|=t4|=h1|=h2";
/// Of two that do equally well, the later is taken: a comma may be a decimal one.
const SEPARATORS: [u8; 4] = [b',', b'|', b';', b'\t'];

/// The one that gives the best header, or else the most rows of one width. If Excel names its
/// separator on a first line, that line is passed over like any title.
pub fn find_separator(text: &str) -> u8 {
    let score = |&separator: &u8| {
        let opening: Vec<Row> = read_rows(text, separator).take(OPENING_ROWS).collect();
        (header_by_names(&opening).map(|(_, named)| named), usual_width(&opening).1)
    };
    SEPARATORS.into_iter().max_by_key(score).unwrap_or(b',')
}

/// The columns' headers, which are empty if there are none, and the place of the first row of data.
/// `None` if no row has two cells.
pub fn find_header(rows: &[Row]) -> Option<(Vec<String>, usize)> {
    let opening = &rows[..rows.len().min(OPENING_ROWS)];
    let headers_at = |place: usize| (rows[place].cells().map(Into::into).collect(), place + 1);
    if let Some((place, _)) = header_by_names(opening) {
        return Some(headers_at(place));
    }
    let (width, _) = usual_width(opening);
    let first = opening.iter().position(|row| row.cell_count() >= width && row.filled() > 1)?;
    Some(if has_figure(&rows[first]) {
        (vec![String::new(); width], first)
    } else {
        headers_at(first)
    })
}

/// The place of the first row that names most fields, and how many. A row with a figure counts two
/// fewer, since it is more likely a customer's.
fn header_by_names(opening: &[Row]) -> Option<(usize, usize)> {
    let named = opening
        .iter()
        .map(|row| fields_named(row).saturating_sub(2 * usize::from(has_figure(row))));
    let first_data = opening
        .iter()
        .position(|row| row.filled() > 2 && has_figure(row) && fields_named(row) == 0)
        .unwrap_or(opening.len());
    let best = named
        .enumerate()
        .rev()
        .filter(|&(place, named)| named > 0 && (place < first_data || named > 2));
    best.max_by_key(|&(_, named)| named)
}

/// The commonest number of cells above one, and how many rows have it.
fn usual_width(opening: &[Row]) -> (usize, usize) {
    let widths = || opening.iter().map(|row| row.cell_count()).filter(|&width| width > 1);
    let counted = widths().map(|width| (widths().filter(|&other| other == width).count(), width));
    counted.max().map_or((2, 0), |(count, width)| (width, count))
}

/// How many fields its cells name, or 0 if they name fewer than the two that a header does.
fn fields_named(row: &Row) -> usize {
    let mut fields: Vec<Field> = row
        .cells()
        .take(MAX_COLUMNS)
        .filter(|cell| cell.len() < 80)
        .filter_map(|cell| Field::ALL.into_iter().find(|field| field.rank(cell).is_some()))
        .collect();
    fields.sort_unstable_by_key(|&field| field as u8);
    fields.dedup();
    if fields.len() > 1 { fields.len() } else { 0 }
}

fn has_figure(row: &Row) -> bool {
    // `MRR 2026` and `Q4` are headers, and no sums of money.
    let is_header = |cell| Field::Revenue.rank(cell).is_some() || has(cell, PERIODS);
    row.cells().any(|cell| Field::Revenue.fits(cell) && !is_header(cell))
}
