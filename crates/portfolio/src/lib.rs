//! Reads a team's customers from a spreadsheet's text. It knows no browser, clock or network.
//!
//! ```
//! use arcade_portfolio::{Choices, Table};
//!
//! let table = Table::parse("Company;MRR\nAlder Works;1.250,50 €\n").unwrap();
//! let reading = table.read(&Choices::guess(&table), "2027-01-01".parse().unwrap());
//! assert_eq!(reading.accounts[0].revenue, 125_050);
//! assert!(reading.unit.is_monthly);
//! ```

mod account;
mod choices;
mod date;
mod field;
mod header;
mod health;
mod money;
mod reading;
mod row;
mod subscription;
mod table;
mod words;

pub use account::{Account, Order, Segment};
pub use choices::{Choices, Question};
pub use field::Field;
pub use reading::{Note, Reading, Remark};
pub use table::{Fault, MAX_BYTES, MAX_ROWS, Table};
