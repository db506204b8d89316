//! What a reducer asks of the world. Nothing is done until the state that asked is stored.

use super::outbox::Request;
use crate::platform::audio::Note;
use crate::platform::host::HostEvent;
use arcade_rules::Summary;
use std::rc::Rc;

/// Turns the body of a successful reply, or the lack of one, into an action.
pub type Then<Action> = Rc<dyn Fn(Option<String>) -> Action>;

pub enum Effect<Action> {
    Tell(HostEvent),
    Sound(&'static [Note]),
    /// Its key in the catalogue.
    Notice(&'static str),
    /// Takes back a notice that no longer holds.
    Withdraw(&'static str),
    /// For the site's engineer.
    Warn(String),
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
    /// Brings its own code, which need not be in the first download.
    Call(Box<dyn Fn()>),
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
