//! Finds the row that heads a file's codes.

use super::rows::Row;
use super::sample::Sample;
use std::cmp::Reverse;

/// What a column of codes may be called.
#[derive(Clone, Copy)]
pub struct Heading<'a> {
    pub names: &'a [&'a str],
    /// Unless it is empty, one of these must head another column.
    beside: &'a [&'a str],
    /// It may as well be a title or a note, so its row must look like a header.
    is_loose: bool,
}

/// Best first.
pub const KNOWN: [Heading; 5] = [
    Heading::of(&["code"]),
    Heading::of(&[
        "codes",
        "vouchercode",
        "vouchercodes",
        "couponcode",
        "discountcode",
        "promocode",
    ]),
    Heading::loose(&[
        "couponcodes",
        "discountcodes",
        "promocodes",
        "promotioncode",
        "giftcardcode",
    ]),
    // WooCommerce.
    Heading::loose(&["posttitle"]),
    // Shopify. Any other list has a column of names too.
    Heading { beside: &["valuetype", "timesusedintotal"], ..Heading::loose(&["name"]) },
];

impl<'a> Heading<'a> {
    pub const fn of(names: &'a [&'a str]) -> Self {
        Self { names, beside: &[], is_loose: false }
    }

    const fn loose(names: &'a [&'a str]) -> Self {
        Self { names, beside: &[], is_loose: true }
    }

    fn is_in(self, row: &Row) -> bool {
        let has = |names| columns_of(row, names).next().is_some();
        has(self.names) && (self.beside.is_empty() || has(self.beside))
    }

    fn heads(self, row: &Row, next: Option<&Row>, is_likeliest_delimiter: bool) -> bool {
        let is_header = |next: &Row| {
            !has_value(next) && KNOWN.iter().any(|known| known.is_loose && known.is_in(next))
        };
        let is_like_one = is_likeliest_delimiter
            && !has_value(row)
            && next.is_none_or(|next| next.cells.len() <= row.cells.len());
        let is_title =
            row.cells.len() == 1 && row.cell(0).contains(' ') && next.is_some_and(is_header);
        self.is_in(row) && !is_title && (is_like_one || !self.is_loose)
    }
}

/// The best row that has one of `headings`, with its delimiter and that heading.
pub fn find<'a, 'h>(
    samples: &'a [Sample],
    headings: &[Heading<'h>],
) -> Option<(u8, &'a Row, Heading<'h>)> {
    let mut found = Vec::new();
    for (rank, &heading) in headings.iter().enumerate() {
        for (place, Sample { delimiter, rows }) in samples.iter().enumerate() {
            let at =
                (0..rows.len()).find(|&at| heading.heads(&rows[at], rows.get(at + 1), place == 0));
            found.extend(at.map(|at| {
                let flaws = (has_value(&rows[at]), rank, Reverse(rows[at].cells.len()), place);
                (flaws, (*delimiter, &rows[at], heading))
            }));
        }
    }
    found.into_iter().min_by_key(|&(flaws, _)| flaws).map(|(_, header)| header)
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
