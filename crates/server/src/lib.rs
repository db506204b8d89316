//! Serves Bubble Arcade, and keeps its players' coins on a ledger.
//!
//! A request passes from `api` (who is asking, and is it well formed?) to
//! [`ledger`], [`shop`], `daily` or `groups` (what does it do?) to [`database`] (make it durable).
//! [`App`] joins those to the site's files, the operator's console and the demo.

mod api;
mod app;
pub mod cli;
mod clock;
mod compat;
mod console;
mod daily;
pub mod database;
mod demo;
mod groups;
pub mod ledger;
mod listen;
mod logging;
mod markup;
mod metrics;
mod player;
mod random;
mod records;
mod report;
pub mod settings;
pub mod shop;
mod site;
mod spreadsheet;
pub mod token;
pub mod vouchers;

pub use app::{App, Options};
pub use clock::{Clock, Timestamp};
pub use player::PlayerId;
