//! The operator's side of the shop: the stock of codes, and what became of them.
//!
//! Nothing here prints or returns a code that has not been issued.

mod file;
mod redemptions;
mod stock;

pub use file::{CodeFile, MAX_CODES};
pub use redemptions::{export_csv, offer_of_issued, refund};
pub use stock::{Imported, Stock, import, is_listed, move_unissued, stock, void};
