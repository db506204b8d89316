//! The operator's side of the shop: the stock of codes, and what became of them.
//!
//! Nothing here prints or returns a code that has not been issued.

mod file;
mod letter_case;
mod redemptions;
mod stock;

#[allow(deprecated)]
pub use crate::compat::CodeFile;
pub(crate) use file::columns_in;
pub use file::{CodeList, MAX_CODES, ReadOptions, Unfit};
pub(crate) use letter_case::count_case_twins;
pub(crate) use redemptions::{Refund, Refunded};
pub use redemptions::{export_csv, offer_of_issued, refund};
pub(crate) use stock::count_unissued;
pub use stock::{Imported, Stock, import, is_listed, move_unissued, stock, void};
