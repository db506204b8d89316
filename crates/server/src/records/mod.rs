//! Play records. Each visitor has one, and each change to it is added to the day's sums at once,
//! so that no report reads a record.

mod privacy;
mod record;
mod recorder;
mod store;
pub(crate) mod sums;

pub(crate) use privacy::{delete_old, export_player, forget_player};
pub(crate) use record::{STEPS, WEEK_DAYS, monday_of};
pub(crate) use recorder::Recorder;
pub(crate) use store::{Arrival, Visitor, store};
