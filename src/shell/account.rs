//! Keeps the [`Identity`] in step with the site, and remembers what the next visit needs of it.

use super::device::DeviceStore;
use super::identity::{Identity, IdentityEvent};
use super::site::{Session, Site};
use crate::platform::emitter::Observable;
use crate::platform::runtime::{Runtime, Timer};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// A silent site is asked again after this long, and then after twice as long each time.
const FIRST_WAIT_MS: u32 = 4_000;
const LONGEST_WAIT_MS: u32 = 120_000;

pub struct Account {
    pub identity: Observable<Identity>,
    secret: RefCell<Option<String>>,
    site: Rc<dyn Site>,
    device: Rc<DeviceStore>,
    runtime: Rc<dyn Runtime>,
    /// Counts what the site has said unasked. An answer to an earlier question is stale.
    announcements: Cell<u32>,
    /// While the site is silent: the latest wait, and what ends it.
    retry: Cell<Option<(u32, Timer)>>,
}

impl Account {
    /// `session` is the site's first answer.
    pub fn open(
        site: Rc<dyn Site>,
        device: Rc<DeviceStore>,
        runtime: Rc<dyn Runtime>,
        session: Option<Session>,
    ) -> Rc<Self> {
        let last_player = device.current.get().last_player.as_deref().map(Rc::from);
        let account = Rc::new(Self {
            identity: Observable::new(last_player.map_or(Identity::Guest, Identity::Undecided)),
            secret: RefCell::default(),
            site,
            device,
            runtime,
            announcements: Cell::new(0),
            retry: Cell::default(),
        });
        account.hear(session);
        account
    }

    /// The session, if the site vouches for it.
    pub fn session(&self) -> Session {
        Session {
            player: self.identity.get().confirmed().cloned(),
            secret: self.secret.borrow().clone(),
        }
    }

    /// Asks the site again, in the background.
    pub fn recheck(self: &Rc<Self>) {
        let account = self.clone();
        self.runtime.spawn(Box::pin(async move { account.refresh(false).await }));
    }

    pub async fn refresh(self: &Rc<Self>, has_expired: bool) {
        let announcements = self.announcements.get();
        let session = self.site.ask(has_expired).await;
        if announcements == self.announcements.get() {
            self.hear(session);
        }
    }

    /// The site has signed someone in or out, or renewed their token.
    pub fn announce(self: &Rc<Self>, session: Session) {
        self.announcements.update(|count| count + 1);
        if session.player.is_none() {
            self.apply(IdentityEvent::SignedOut);
        }
        self.hear(Some(session));
    }

    pub fn apply(&self, event: IdentityEvent) {
        self.identity.set(self.identity.get().after(event));
    }

    fn hear(self: &Rc<Self>, session: Option<Session>) {
        let last_wait_ms = self.retry.take().map(|(ms, _)| ms);
        let Some(Session { player, secret }) = session else {
            let wait_ms = last_wait_ms.map_or(FIRST_WAIT_MS, |ms| LONGEST_WAIT_MS.min(2 * ms));
            let account = Rc::downgrade(self);
            let again = move || account.upgrade().iter().for_each(|account| account.recheck());
            self.retry.set(Some((wait_ms, self.runtime.after(wait_ms, Box::new(again)))));
            return self.apply(IdentityEvent::SiteSilent);
        };
        self.secret.replace(secret);
        if self.site.has_accounts() {
            let known = player.clone();
            self.device.update(move |device| device.note_signed_in(known.as_deref()));
        }
        self.apply(IdentityEvent::SiteSaid(player));
    }
}
