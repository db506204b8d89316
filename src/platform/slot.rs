//! One versioned save, which is never lost to damage, a newer release or another tab.

use super::js;
use super::signals::{self, Signal, Subscription};
use super::storage::{self, Written};
use arcade_protocol::json;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// A type that is stored as a JSON object with a `version` key.
pub trait Saved: Serialize + DeserializeOwned + Default {
    const VERSION: u32;
}

pub struct Slot {
    key: String,
    /// The text that this tab last read or wrote.
    known: RefCell<Option<String>>,
    /// What is stored must stay as it is, so saves go to memory.
    frozen: Rc<Cell<bool>>,
}

impl Slot {
    /// The save called `name` that belongs to `player`, or to guests.
    pub fn of_player(name: &str, player: Option<&str>) -> Self {
        match player {
            Some(player) => Self::new(&format!("{name}:player:{player}")),
            None => Self::new(&format!("{name}:guest")),
        }
    }

    pub fn new(name: &str) -> Self {
        Self {
            key: [storage::PREFIX, name].concat(),
            known: RefCell::default(),
            frozen: Rc::default(),
        }
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    /// Calls `on_change` when another tab writes this save.
    pub fn watch(&self, on_change: impl Fn() + 'static) -> Subscription {
        let own = Signal::Stored(self.key.clone());
        signals::subscribe(Rc::new(move |signal| {
            if *signal == own {
                on_change();
            }
        }))
    }

    /// What is saved, or else a fresh start.
    pub fn load<T: Saved>(&self) -> T {
        let Some(text) = self.read(T::VERSION) else { return T::default() };
        json::parse(&text).unwrap_or_else(|fault| {
            self.set_aside(&text, &fault);
            T::default()
        })
    }

    /// Some of what is saved, for a look only. Whoever loads the save deals with any damage.
    pub fn peek<T: DeserializeOwned + Default>(&self) -> T {
        storage::read(&self.key).and_then(|text| json::parse(&text).ok()).unwrap_or_default()
    }

    pub fn save<T: Saved>(&self, value: &T, done: Box<dyn FnOnce(Written)>) {
        if let Ok(fields) = json::write(value) {
            self.write(format!("{{\"version\":{},{}", T::VERSION, &fields[1..]), done);
        }
    }

    /// The saved text, unless this release must not use it.
    fn read(&self, version: u32) -> Option<String> {
        self.known.replace(storage::read(&self.key));
        if storage::read_stored(&self.key).and_then(|text| version_of(&text)) > Some(version.into())
        {
            self.frozen.set(true);
            signals::notify_once("notice.newer_save");
        }
        let text = self.known.borrow().clone()?;
        match version_of(&text) {
            Some(found) if found > version.into() => None,
            Some(found) if found >= 1.0 => Some(text),
            _ => {
                self.set_aside(&text, "it is not JSON with a version");
                None
            }
        }
    }

    /// Copies a damaged save to a key of its own, and leaves it alone unless that works.
    fn set_aside(&self, text: &str, fault: &str) {
        let digest =
            text.bytes().fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
        let aside =
            format!("{}damaged:{digest}:{}", storage::PREFIX, &self.key[storage::PREFIX.len()..]);
        js::warn(&format!("the save {} is damaged ({fault}); it is kept as {aside}", self.key));
        signals::notify_once("notice.damaged_save");
        let frozen = self.frozen.clone();
        frozen.set(true);
        let thaw = move |written| frozen.set(written != Written::Stored);
        storage::replace(&aside, storage::read(&aside).as_deref(), text, Box::new(thaw));
    }

    fn write(&self, text: String, done: Box<dyn FnOnce(Written)>) {
        let expected = self.known.replace(Some(text.clone()));
        if self.frozen.get() {
            storage::keep_in_memory(&self.key, &text);
            return done(Written::InMemory);
        }
        let done = move |written| {
            if written == Written::InMemory {
                signals::notify_once("notice.not_saved");
            }
            done(written);
        };
        storage::replace(&self.key, expected.as_deref(), &text, Box::new(done));
    }
}

fn version_of(text: &str) -> Option<f64> {
    js::get(&js_sys::JSON::parse(text).ok()?, "version").as_f64()
}
