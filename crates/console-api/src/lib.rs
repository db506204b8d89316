//! What the operator's console and `arcade-server` say to each other, below `/admin/api/`.
//!
//! Dates are written as 2027-01-31, and times as 2027-01-31T08:00:00Z.

mod change;
mod figures;
mod players;
mod session;
mod shop;

pub use change::{Change, Currency, Done, LogLine};
pub use figures::{
    CauseFigures, DayFigures, Estimate, Experiment, LevelFigures, Overview, Step, VariantFigures,
    WeekFigures,
};
pub use players::{HistoryLine, PlayerPage, Unusual};
pub use session::{Session, SignIn, Status};
pub use shop::{CodesPreview, Event, Offer, OfferLine, Sale, Shop};
