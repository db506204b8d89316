//! What a reducer asks of the world. Nothing is done until the state that asked is stored.

use super::outbox::Request;
use super::save::{Save, SavedGame};
use crate::platform::audio::Note;
use crate::platform::host::HostEvent;
use arcade_rules::Summary;
use std::rc::Rc;

/// Turns the body of a successful reply, or the lack of one, into an action.
pub type Then<Action> = Rc<dyn Fn(Option<String>) -> Action>;
type Edit<T> = Box<dyn Fn(&mut T)>;

pub enum Effect<G: SavedGame, Action> {
    Tell(HostEvent),
    Sound(&'static [Note]),
    /// Its key in the catalogue.
    Notice(&'static str),
    /// Takes back a notice that no longer holds.
    Withdraw(&'static str),
    /// For the site's engineer.
    Warn(String),
    /// Leads to the site's sign-in.
    SignIn,
    /// Sends the oldest pending request and fetches the stats, without waiting out the backoff.
    Retry,
    FetchStats,
    /// One try at a request that is not worth a place in the outbox.
    Send(Request),
    /// Fetches a file in `assets/`, from the browser's cache unless it is wanted `afresh`.
    Download {
        path: String,
        afresh: bool,
        then: Then<Action>,
    },
    EditGuestSave(Edit<Save<G>>),
}

/// The host's `round-over`. A round with no outcome was left unfinished.
pub fn round_over(summary: Summary) -> HostEvent {
    let outcome = summary.outcome.unwrap_or(arcade_rules::Outcome::Quit);
    let event = HostEvent::new("round-over").text("outcome", outcome.name());
    match summary.level {
        Some(level) => event.number("level", level),
        None => event,
    }
    .number("points", summary.score.0)
}
