//! Renewal Rush: keep a portfolio of customers in touch and happy for two years.
//!
//! ```
//! use arcade_rules::renewals::{Command, Event, Mode, Round, Settings};
//!
//! let mut round = Round::deal(Mode::Classic, Settings::default(), 7);
//! round.apply(Command::Tick)?;
//! let events = round.apply(Command::Contact(3))?;
//! assert_eq!(events, [Event::Contacted { customer: 3 }]);
//! assert_eq!(Round::replay(round.record())?, round);
//! # Ok::<(), arcade_rules::renewals::Refusal>(())
//! ```

mod action;
mod backlog;
mod books;
mod command;
mod customer;
mod daily;
mod day;
mod event;
mod forecast;
mod health;
mod kind;
mod labels;
mod luck;
mod need;
mod own;
mod profile;
mod record;
mod round;
mod service;
mod settings;
mod share;

pub use action::{Action, Resource, Terms};
pub use backlog::{BACKLOG_ITEMS, ITEM_NAMES, Item};
pub use books::Books;
pub use command::{Command, Refusal};
pub use customer::{Customer, Departure, Message, Reason, Topic, Work};
pub use event::{Event, Outcome};
pub use forecast::Forecast;
pub use health::{Band, Health};
pub use kind::Kind;
pub use labels::{Labels, MAX_CURRENCY_CHARS, MAX_NAME_CHARS, MAX_REVENUE, Unit};
pub use luck::{Fortune, Luck};
pub use need::{Mind, Need};
pub use own::OwnCustomer;
pub use profile::{FIRMS, MAX_VALUE, Profile, STARTING_CUSTOMERS};
pub use record::{LabelledRecord, RULES_VERSION, Record, Setup};
pub use round::Round;
pub use settings::{CONTRACT_DAYS, GAME_DAYS, MONTH_DAYS, Mode, SILENCE_DAYS, Settings};
