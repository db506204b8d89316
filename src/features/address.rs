//! What a page's address asks of the features, and the address that a link is shared under.

use crate::platform::host::HostEvent;
use crate::platform::page;
use crate::shell::services::Services;
use arcade_protocol::config::is_web_address;
use arcade_rules::daily::Date;
use gloo::utils::document;
use std::rc::Rc;

const DAILY: &str = "daily";
const TODAY: &str = "today";

/// Which of the features' screens is wanted.
#[derive(Clone, PartialEq)]
pub enum Request<R> {
    /// A date's start screen.
    Daily(Date),
    /// Today's round, at once.
    PlayDaily,
    BadDate,
    /// A challenge or an invitation.
    Fragment(String),
    /// With the number of commands to start after.
    Watch(Rc<R>, usize),
}

/// Whether the page opens on one of the features' screens, and not on its game.
pub fn is_linked() -> bool {
    page::fragment().is_some() || page::query(DAILY).is_some()
}

/// Has the game that is about to open start today's round.
pub fn ask_for_daily() {
    page::add_query(DAILY, TODAY);
}

/// Has the game that is about to open show that date's start screen.
pub fn ask_for_date(date: Date) {
    page::add_query(DAILY, &date.to_string());
}

pub fn request<R>() -> Option<Request<R>> {
    if let Some(fragment) = page::fragment() {
        return Some(Request::Fragment(fragment));
    }
    Some(match page::query(DAILY)?.trim_ascii() {
        TODAY => {
            // Or each reload would start a new try.
            page::forget_link(DAILY);
            Request::PlayDaily
        }
        date => date.parse().map_or(Request::BadDate, Request::Daily),
    })
}

/// Takes the request out of the address, and out of the host page's, so that a reload does not repeat it.
pub fn forget(services: &Services) {
    if page::fragment().is_some() {
        services.tell_host(HostEvent::new("link-closed"));
    }
    page::forget_link(DAILY);
}

/// The host's page if its loader has named one, or else the game's page in the arcade.
pub fn link(services: &Services, game: &str, fragment: &str) -> String {
    let hosts = services.host.as_ref().and_then(|host| host.option("shareUrl"));
    let address = hosts.filter(|url| is_web_address(url)).unwrap_or_else(|| {
        let root = document().base_uri().ok().flatten().unwrap_or_default();
        format!("{root}{game}/{}", page::index_file())
    });
    format!("{}#{fragment}", address.split('#').next().unwrap_or_default())
}
