//! Why the rows cannot be played.

use super::import::ImportProps;
use crate::shell::context::use_text;
use arcade_portfolio::{Fault, Field, MAX_BYTES, MAX_ROWS};
use yew::prelude::*;

/// One component says every cause. Yew may let the browser paint between two components' renders, so
/// two could show an old cause beside a new one.
#[component]
pub fn Problem(ImportProps { import }: &ImportProps) -> Html {
    let text = use_text();
    let lacks = |field| import.choices.column(field).is_none();
    let cause = match import.fault {
        Some(Fault::TooLarge) => text.count("renewals.import.too_large", (MAX_BYTES >> 20) as u32),
        Some(Fault::TooManyRows) => text.count("renewals.import.too_many_rows", MAX_ROWS as u32),
        Some(Fault::TooManyColumns) => text.get("renewals.import.too_many_columns"),
        Some(Fault::Workbook) => text.get("renewals.import.workbook"),
        Some(Fault::NotText) => text.get("renewals.import.not_text"),
        Some(Fault::OpenQuote(line)) => text.count("renewals.import.open_quote", line),
        Some(Fault::NoRows) => text.get("renewals.import.no_rows"),
        Some(Fault::OneColumn) => text.get("renewals.import.one_column"),
        None if import.table.is_none() || !import.reading.accounts.is_empty() => return html! {},
        None if lacks(Field::Name) => text.get("renewals.import.no_name"),
        None if lacks(Field::Revenue) => text.get("renewals.import.no_revenue"),
        None => text.get("renewals.import.nobody"),
    };
    html! { <p class="fault" role="alert" data-testid="portfolio-error">{cause}</p> }
}
