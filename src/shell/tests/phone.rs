//! A phone, a site with accounts, and a page that is wired as the components wire it.

use super::counter::Model;
use super::fakes::{Clock, Disk};
use super::tab::Tab;
use crate::shell::account::Account;
use crate::shell::api::{Api, Credential, Transport};
use crate::shell::checkpoint;
use crate::shell::claim::Claim;
use crate::shell::device::DeviceStore;
use crate::shell::outbox::Request;
use crate::shell::site::{Session, Site};
use crate::shell::slot::Saves;
use crate::shell::state::Message;
use arcade_protocol::outbox::Reply;
use futures::future::{LocalBoxFuture, ready};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Default)]
pub struct Backend {
    pub session: Cell<Option<&'static str>>,
    pub is_offline: Cell<bool>,
    pub token_address_fails: Cell<bool>,
    pub loses_replies: Cell<bool>,
    /// A token from before this was last raised has expired.
    pub token_age: Cell<u32>,
    /// Points, by account and key.
    pub paid: RefCell<BTreeMap<(String, String), u32>>,
}

impl Backend {
    fn answer(&self) -> Option<Session> {
        let player = self.session.get();
        let secret = player.map(|player| format!("{player} {}", self.token_age.get()));
        (!self.is_offline.get() && !self.token_address_fails.get())
            .then(|| Session { player: player.map(Into::into), secret })
    }

    fn pay(&self, credential: &Credential, request: &Request) -> Option<Reply> {
        let Credential::Token(token) = credential else { return None };
        let (player, age) = token.split_once(' ').unwrap();
        if age != self.token_age.get().to_string() {
            return Some(Reply { status: 401, ..Reply::default() });
        }
        let (key, body) = (request.idempotency_key.clone()?, request.body.clone()?);
        let points = body.parse().unwrap();
        assert_eq!(
            *self.paid.borrow_mut().entry((player.into(), key)).or_insert(points),
            points,
            "a key was used twice"
        );
        (!self.loses_replies.get()).then_some(Reply {
            status: 200,
            body,
            retry_after_seconds: None,
        })
    }
}

impl Site for Backend {
    fn ask(&self, _: bool) -> LocalBoxFuture<'_, Option<Session>> {
        Box::pin(ready(self.answer()))
    }
}

impl Transport for Backend {
    fn credential(&self, secret: Option<String>) -> Credential {
        Credential::Token(secret.unwrap())
    }

    fn send<'a>(
        &'a self,
        credential: Option<&'a Credential>,
        request: &'a Request,
    ) -> LocalBoxFuture<'a, Option<Reply>> {
        Box::pin(ready(
            credential
                .filter(|_| !self.is_offline.get())
                .and_then(|credential| self.pay(credential, request)),
        ))
    }
}

#[derive(Default)]
pub struct Phone {
    pub disk: Rc<Disk>,
    pub backend: Rc<Backend>,
}

impl Phone {
    pub fn saves(&self) -> Rc<Saves> {
        Saves::new(self.disk.clone(), Rc::default())
    }

    pub fn open(&self) -> Page {
        let (saves, clock, backend) = (self.saves(), Rc::new(Clock::new()), self.backend.clone());
        let device = Rc::new(DeviceStore::open(saves.clone(), clock.clone()));
        let account =
            Account::open(backend.clone(), device.clone(), clock.clone(), backend.answer());
        let game = mount(&saves, &clock, &account, &backend);
        let mut page = Page { saves, clock, backend, device, account, game };
        page.run();
        page
    }

    /// What the loader's `signOut` does on a page with no game.
    pub fn forget_last_player(&self) {
        const KEY: &str = "bubble-arcade:device";
        if self.disk.values.borrow().contains_key(KEY) {
            let mut device = self.disk.json(KEY);
            device["last_player"].take();
            self.disk.put(KEY, &device.to_string());
        }
    }
}

pub struct Page {
    saves: Rc<Saves>,
    clock: Rc<Clock>,
    backend: Rc<Backend>,
    device: Rc<DeviceStore>,
    pub account: Rc<Account>,
    pub game: Tab,
}

fn mount(
    saves: &Rc<Saves>,
    clock: &Rc<Clock>,
    account: &Rc<Account>,
    backend: &Rc<Backend>,
) -> Tab {
    let player = account.identity.get().player().cloned();
    let api = Api { account: account.clone(), transport: backend.clone(), player: player.clone() };
    Tab::open(saves, Rc::default(), clock.clone(), player.as_deref(), Rc::new(api))
}

impl Page {
    /// Runs all that can run, and opens another player's game if it is now theirs.
    pub fn run(&mut self) {
        self.game.run();
        while self.account.identity.get().player() != self.game.model().shell.player.as_ref() {
            self.game = mount(&self.saves, &self.clock, &self.account, &self.backend);
        }
        checkpoint::follow(
            &self.saves,
            &self.device,
            &*self.clock,
            &self.account.identity.get(),
            &self.game.model().shell.save,
        );
        self.clock.run_tasks();
    }

    /// The claim that the player is being asked about, and its points.
    pub fn question(&self) -> Option<(Rc<Claim<Model>>, u32)> {
        let claims = Claim::<Model>::all(
            &self.saves,
            &self.device,
            self.account.identity.get().confirmed()?,
        );
        claims.into_iter().find_map(|claim| {
            let points = claim.preview(&self.game.model(), &())?.moves[0].1;
            Some((claim, points))
        })
    }

    pub fn answer(&mut self, claim: Rc<Claim<Model>>, is_yes: bool) {
        if is_yes {
            self.game.send(Message::Update(claim.accept(Rc::new(()), self.clock.clone())));
        } else {
            claim.decline(&self.device);
        }
        self.run();
    }
}
