//! Things that the player is told once, whichever screen they are on.

use crate::platform::emitter::Observable;
use std::cell::RefCell;

/// Each notice is its key in the catalogue.
#[derive(Default)]
pub struct Notices {
    /// The one to show.
    pub current: Observable<Option<&'static str>>,
    /// All that were ever raised, oldest first.
    raised: RefCell<Vec<&'static str>>,
}

impl Notices {
    /// Does nothing if this notice was raised before.
    pub fn raise(&self, key: &'static str) {
        if !self.raised.borrow().contains(&key) {
            self.raised.borrow_mut().push(key);
            self.current.set(self.current.get().or(Some(key)));
        }
    }

    /// After this it can be raised again.
    pub fn withdraw(&self, key: &'static str) {
        if self.current.get() == Some(key) {
            self.close();
        }
        self.raised.borrow_mut().retain(|&raised| raised != key);
    }

    /// Moves on to the next.
    pub fn close(&self) {
        let current = self.current.get();
        let next =
            self.raised.borrow().iter().copied().skip_while(|&key| Some(key) != current).nth(1);
        self.current.set(next);
    }
}

#[test]
fn notices_come_in_turn_and_each_only_once() {
    let notices = Notices::default();
    ["a", "b", "a"].into_iter().for_each(|key| notices.raise(key));
    let shown = [(); 3].map(|()| (notices.current.get(), notices.close()).0);
    assert_eq!(shown, [Some("a"), Some("b"), None]);
    ["b", "c"].into_iter().for_each(|key| notices.raise(key));
    assert_eq!(notices.current.get(), Some("c"));
}

#[test]
fn a_notice_that_is_withdrawn_goes_and_can_come_again() {
    let notices = Notices::default();
    ["a", "b", "c"].into_iter().for_each(|key| notices.raise(key));
    ["b", "a"].into_iter().for_each(|key| notices.withdraw(key));
    notices.raise("a");
    let shown = [(); 3].map(|()| (notices.current.get(), notices.close()).0);
    assert_eq!(shown, [Some("c"), Some("a"), None]);
}
