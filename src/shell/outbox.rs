//! Sends a save's pending requests, oldest first, until the server has settled each.

use super::backoff::Backoff;
use crate::platform::runtime::Runtime;
use arcade_protocol::outbox::{Reply, Verdict};
use futures::future::LocalBoxFuture;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::rc::Rc;
use yew::Callback;

/// A request to the API. With a body it is a POST.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Request {
    pub route: String,
    pub body: Option<String>,
    pub idempotency_key: Option<String>,
}

impl Request {
    pub fn get(route: String) -> Self {
        Self { route, ..Self::default() }
    }

    pub fn post(route: &str, body: &impl Serialize) -> Self {
        Self { route: route.into(), body: serde_json::to_string(body).ok(), idempotency_key: None }
    }
}

/// The API, in one player's name.
pub trait Network {
    /// `None` if no whole reply came.
    fn send<'a>(&'a self, request: &'a Request) -> LocalBoxFuture<'a, Option<Reply>>;
}

/// The part of a save that holds requests which the server has not settled.
pub trait Outbox: Serialize + DeserializeOwned + Default + Clone + Eq + 'static {
    /// The body of a reply that confirms a request.
    type Receipt: DeserializeOwned + Clone;

    fn len(&self) -> usize;

    /// It must have an idempotency key, since it may be sent many times.
    fn oldest(&self) -> Option<Request>;

    /// The oldest of a second queue. That is sent apart, so that nothing in it can hold up the first.
    fn oldest_aside(&self) -> Option<Request> {
        None
    }

    /// Drops requests from the front, and changes nothing else. An outbox that can grow long
    /// implements it, so that the whole save is not written again for each answer.
    fn forget_oldest(&mut self, _count: usize) {}
}

/// For a game that tells the server nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct NoOutbox {}

impl Outbox for NoOutbox {
    type Receipt = ();

    fn len(&self) -> usize {
        0
    }

    fn oldest(&self) -> Option<Request> {
        None
    }
}

#[derive(Clone)]
pub enum Delivery<Receipt> {
    Sending,
    Answered { key: String, verdict: Verdict<Receipt> },
}

/// Stops retrying when it is dropped.
pub struct Sender<O: Outbox> {
    network: Rc<dyn Network>,
    runtime: Rc<dyn Runtime>,
    on_delivery: Callback<Delivery<O::Receipt>>,
    /// Which of the outbox's queues it sends.
    oldest: fn(&O) -> Option<Request>,
    /// As it is stored. `None` from a request's settling until that is stored too.
    outbox: RefCell<Option<Rc<O>>>,
    backoff: Backoff,
}

impl<O: Outbox> Sender<O> {
    pub fn new(
        network: Rc<dyn Network>,
        runtime: Rc<dyn Runtime>,
        on_delivery: Callback<Delivery<O::Receipt>>,
    ) -> Rc<Self> {
        Self::of_queue(O::oldest, network, runtime, on_delivery)
    }

    pub fn of_queue(
        oldest: fn(&O) -> Option<Request>,
        network: Rc<dyn Network>,
        runtime: Rc<dyn Runtime>,
        on_delivery: Callback<Delivery<O::Receipt>>,
    ) -> Rc<Self> {
        let backoff = Backoff::new(runtime.clone());
        Rc::new(Self { network, runtime, on_delivery, oldest, outbox: RefCell::default(), backoff })
    }

    /// Give it only an outbox that has been stored: what is sent must survive a crash.
    pub fn set_outbox(self: &Rc<Self>, stored: Rc<O>) {
        self.outbox.replace(Some(stored));
        self.send_next();
    }

    pub fn retry(self: &Rc<Self>) {
        self.backoff.hurry();
        self.send_next();
    }

    fn send_next(self: &Rc<Self>) {
        let Some(request) = self.outbox.borrow().as_deref().and_then(self.oldest) else { return };
        if self.backoff.may_start(self, Self::send_next) {
            self.runtime.spawn(Box::pin(self.clone().send(request)));
        }
    }

    async fn send(self: Rc<Self>, request: Request) {
        self.on_delivery.emit(Delivery::Sending);
        let verdict = Verdict::read(self.network.send(&request).await.as_ref());
        self.backoff.finish(&verdict);
        if verdict.is_final() {
            self.outbox.take();
        }
        let key = request.idempotency_key.unwrap_or_default();
        self.on_delivery.emit(Delivery::Answered { key, verdict });
        self.send_next();
    }
}
