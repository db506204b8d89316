//! Storage, a clock and a server that do what a test says.

use crate::platform::emitter::Emitter;
use crate::platform::runtime::{Runtime, Timer};
use crate::platform::storage::{Storage, Written};
use crate::shell::outbox::{Network, Request};
use arcade_protocol::outbox::Reply;
use futures::channel::oneshot;
use futures::executor::{LocalPool, LocalSpawner};
use futures::future::LocalBoxFuture;
use futures::task::LocalSpawnExt;
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::{Rc, Weak};

/// Holds tasks back until a test lets them through, one at a time.
#[derive(Default)]
pub struct Gate {
    pub is_shut: Cell<bool>,
    waiting: RefCell<VecDeque<oneshot::Sender<()>>>,
}

impl Gate {
    async fn pass(&self) {
        if self.is_shut.get() {
            let (open, opened) = oneshot::channel();
            self.waiting.borrow_mut().push_back(open);
            opened.await.unwrap();
        }
    }

    /// Says whether one was waiting.
    pub fn let_one_through(&self) -> bool {
        self.waiting.borrow_mut().pop_front().map(|open| open.send(())).is_some()
    }
}

/// Like the loader, it writes one key at a time, and answers later. It tells no tab of a change.
#[derive(Default)]
pub struct Disk {
    pub values: RefCell<BTreeMap<String, String>>,
    pub gate: Gate,
    /// A value then fits only if it is no longer than the one that it replaces.
    pub is_full: Cell<bool>,
    pub bytes_written: Cell<usize>,
    changes: Emitter<String>,
}

impl Disk {
    pub fn put(&self, key: &str, value: &str) {
        self.values.borrow_mut().insert(key.into(), value.into());
    }

    pub fn json(&self, key: &str) -> serde_json::Value {
        serde_json::from_str(&self.read(key).unwrap()).unwrap()
    }
}

impl Storage for Disk {
    fn read(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    fn replace<'a>(
        &'a self,
        key: &'a str,
        expected: Option<&'a str>,
        value: &'a str,
    ) -> LocalBoxFuture<'a, Written> {
        Box::pin(async move {
            self.gate.pass().await;
            if self.read(key).as_deref() != expected {
                return Written::Overtaken;
            }
            if self.is_full.get() && value.len() > expected.map_or(0, str::len) {
                return Written::Refused;
            }
            self.put(key, value);
            self.bytes_written.set(self.bytes_written.get() + value.len());
            Written::Stored
        })
    }

    fn changes(&self) -> &Emitter<String> {
        &self.changes
    }
}

type Alarm = Cell<Option<Box<dyn FnOnce()>>>;

pub struct Clock {
    now_ms: Cell<f64>,
    alarms: RefCell<Vec<(f64, Weak<Alarm>)>>,
    pool: RefCell<LocalPool>,
    spawner: LocalSpawner,
}

impl Clock {
    pub fn new() -> Self {
        let pool = LocalPool::new();
        Self {
            now_ms: Cell::new(0.0),
            alarms: RefCell::default(),
            spawner: pool.spawner(),
            pool: pool.into(),
        }
    }

    pub fn run_tasks(&self) {
        self.pool.borrow_mut().run_until_stalled();
    }

    pub fn pass(&self, ms: f64) {
        let now_ms = self.now_ms.get() + ms;
        self.now_ms.set(now_ms);
        let (due, later): (Vec<_>, _) =
            self.alarms.take().into_iter().partition(|alarm| alarm.0 <= now_ms);
        self.alarms.replace(later);
        due.iter().filter_map(|(_, alarm)| alarm.upgrade()?.take()).for_each(|action| action());
    }
}

impl Runtime for Clock {
    fn now_ms(&self) -> f64 {
        self.now_ms.get()
    }

    fn after(&self, ms: u32, action: Box<dyn FnOnce()>) -> Timer {
        let alarm = Rc::new(Cell::new(Some(action)));
        self.alarms.borrow_mut().push((self.now_ms.get() + f64::from(ms), Rc::downgrade(&alarm)));
        Box::new(alarm)
    }

    fn spawn(&self, task: LocalBoxFuture<'static, ()>) {
        self.spawner.spawn_local(task).unwrap();
    }

    fn jitter(&self) -> f64 {
        1.0
    }
}

/// Pays each key once.
#[derive(Default)]
pub struct Server {
    pub gate: Gate,
    pub loses_replies: Cell<bool>,
    /// The key of each request that came.
    pub heard: RefCell<Vec<String>>,
    paid: RefCell<BTreeMap<String, u32>>,
}

impl Server {
    pub fn balance(&self) -> u32 {
        self.paid.borrow().values().sum()
    }
}

impl Network for Server {
    fn send<'a>(&'a self, request: &'a Request) -> LocalBoxFuture<'a, Option<Reply>> {
        Box::pin(async move {
            let (key, body) = (request.idempotency_key.clone()?, request.body.clone()?);
            self.heard.borrow_mut().push(key.clone());
            let points = body.parse().unwrap();
            let paid = *self.paid.borrow_mut().entry(key).or_insert(points);
            assert_eq!(paid, points, "a key was used for two requests");
            self.gate.pass().await;
            (!self.loses_replies.get()).then_some(Reply {
                status: 200,
                body,
                retry_after_seconds: None,
            })
        })
    }
}
