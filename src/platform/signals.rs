//! News from outside a game, for whichever parts of the page are listening.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Signal {
    /// Someone else is signed in, or nobody is.
    PlayerChanged,
    /// The network is back, or the host has sent a new token.
    WorthRetrying,
    /// Another tab or embed wrote this key.
    Stored(String),
    /// Something to tell the player, as its key in the catalogue.
    Notice(&'static str),
    HostPaused(bool),
    DeviceChanged,
}

/// Listens for as long as it is kept.
pub type Subscription = Rc<dyn Fn(&Signal)>;
type Listener = Weak<dyn Fn(&Signal)>;

thread_local! {
    static LISTENERS: RefCell<Vec<Listener>> = const { RefCell::new(Vec::new()) };
    static NOTICES: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
}

#[must_use]
pub fn subscribe(subscription: Subscription) -> Subscription {
    LISTENERS.with_borrow_mut(|listeners| {
        listeners.retain(|listener| listener.strong_count() > 0);
        listeners.push(Rc::downgrade(&subscription));
    });
    subscription
}

pub fn send(signal: &Signal) {
    for listener in LISTENERS.with_borrow(Vec::clone).iter().filter_map(Weak::upgrade) {
        listener(signal);
    }
}

/// Tells the player something, once for as long as the page is open.
pub fn notify_once(text_key: &'static str) {
    if !notices().contains(&text_key) {
        NOTICES.with_borrow_mut(|notices| notices.push(text_key));
        send(&Signal::Notice(text_key));
    }
}

/// Every notice so far, oldest first. Some are raised before anything can show them.
pub fn notices() -> Vec<&'static str> {
    NOTICES.with_borrow(Vec::clone)
}
