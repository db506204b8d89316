//! What more than one page uses.

mod bars;
mod chart;
mod dates;
mod download;
mod form;
mod sales;
mod table;

pub use bars::{Bar, Bars};
pub use chart::{Chart, Series, Shape};
pub use dates::use_dates;
pub use download::Download;
pub use form::{Form, chosen_file, on_submit, use_form};
pub use sales::Sales;
pub use table::{Table, figures};
