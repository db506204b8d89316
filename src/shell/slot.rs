//! One versioned JSON value under one key, which is never lost to damage, a newer release or another tab.

use super::notices::Notices;
use crate::platform::js;
use crate::platform::storage::{Storage, Written};
use arcade_protocol::json::Document;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::rc::Rc;

const PREFIX: &str = "bubble-arcade:";
pub const DAMAGED: &str = "notice.damaged_save";

/// A type that is stored as a JSON object with a `version`.
pub trait Saved: Serialize + DeserializeOwned + Default {
    const VERSION: u32;

    /// Rewrites all that `version` stored under the key as the next version would have stored it.
    fn migrate(version: u32, _json: &str) -> Result<String, String> {
        Err(format!("version {version} cannot be migrated"))
    }
}

/// Storage, and what it has refused.
pub struct Saves {
    pub storage: Rc<dyn Storage>,
    notices: Rc<Notices>,
    /// Keys and values that last only as long as the page. They hide what is stored.
    unsaved: RefCell<Vec<(String, String)>>,
}

impl Saves {
    pub fn new(storage: Rc<dyn Storage>, notices: Rc<Notices>) -> Rc<Self> {
        Rc::new(Self { storage, notices, unsaved: RefCell::default() })
    }

    /// Whether closing the page would lose anything.
    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.borrow().is_empty()
    }

    pub(super) fn unsaved(&self, key: &str) -> Option<String> {
        self.unsaved.borrow().iter().find(|(own, _)| own == key).map(|(_, text)| text.clone())
    }

    fn read(&self, key: &str) -> Option<String> {
        self.unsaved(key).or_else(|| self.storage.read(key))
    }

    fn set_unsaved(&self, key: &str, text: Option<&str>) {
        let mut unsaved = self.unsaved.borrow_mut();
        unsaved.retain(|(own, _)| own != key);
        unsaved.extend(text.map(|text| (key.into(), text.into())));
    }
}

pub struct Slot {
    saves: Rc<Saves>,
    key: String,
    /// The text that this tab last read or wrote.
    known: Option<String>,
    /// What is stored is from a newer release, and must stay as it is.
    is_read_only: bool,
    /// Text that could not be read whole. It is copied to a key of its own before it is written over.
    damaged: Option<String>,
    /// What the player should be told of the last read.
    notice: Option<&'static str>,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: u32,
    #[serde(flatten)]
    value: &'a T,
}

/// `value`'s fields, after a `version`.
pub fn to_json(version: u32, value: &impl Serialize) -> String {
    serde_json::to_string(&Versioned { version, value }).expect("saves hold only what JSON can")
}

pub fn digest(text: &str) -> u32 {
    text.bytes().fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
}

impl Slot {
    pub fn new(saves: &Rc<Saves>, name: &str) -> Self {
        let (saves, key) = (saves.clone(), format!("{PREFIX}{name}"));
        Self { saves, key, known: None, is_read_only: false, damaged: None, notice: None }
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    /// What is saved, or else the default.
    pub fn load<T: Saved>(&mut self) -> T {
        let json = self.read(T::VERSION, T::migrate);
        json.and_then(|json| self.parse(&json, DAMAGED)).unwrap_or_default()
    }

    /// What is saved, migrated to `version`, unless this release cannot use it.
    pub fn read(
        &mut self,
        version: u32,
        migrate: fn(u32, &str) -> Result<String, String>,
    ) -> Option<Document> {
        let open = |json: &str| {
            let document = Document::parse(json)?;
            Ok((document.read::<Header>()?.version, document))
        };
        let (stored, unsaved) = (self.saves.storage.read(&self.key), self.saves.unsaved(&self.key));
        let opened = stored.as_deref().map(open);
        self.is_read_only = matches!(opened, Some(Ok((found, _))) if found > version);
        self.notice = self.is_read_only.then_some("notice.newer_save");
        let opened = unsaved.as_deref().map(open).or(opened);
        (self.known, self.damaged) = (unsaved.or(stored), None);

        let migrated = match opened? {
            Ok((found, _)) if found > version => return None,
            Ok((found, document)) if found == version => Ok(document),
            Ok((found, _)) => (found..version)
                .try_fold(self.known.clone()?, |json, from| migrate(from, &json))
                .and_then(|json| Document::parse(&json)),
            Err(fault) => Err(fault),
        };
        migrated.map_err(|fault| self.mark_damaged(&fault, DAMAGED)).ok()
    }

    /// The size of what was last read or written.
    pub fn bytes(&self) -> usize {
        self.known.as_ref().map_or(0, String::len)
    }

    /// Reads the fields of `T` from `json`, and passes over the rest. `notice` tells of damage to them.
    pub fn parse<T: DeserializeOwned>(
        &mut self,
        json: &Document,
        notice: &'static str,
    ) -> Option<T> {
        json.read().map_err(|fault| self.mark_damaged(&fault, notice)).ok()
    }

    /// Notes that some of what was read is unusable. Of several notices, the first stands.
    pub fn mark_damaged(&mut self, fault: &str, notice: &'static str) {
        js::warn(&format!("the save {} is damaged ({fault}), and is set aside", self.key));
        self.damaged.clone_from(&self.known);
        self.notice.get_or_insert(notice);
    }

    pub fn is_damaged(&self) -> bool {
        self.damaged.is_some()
    }

    /// Tells the player of anything that was wrong with the last read.
    pub fn report(&self) {
        self.notice.inspect(|key| self.saves.notices.raise(key));
    }

    /// Whether another tab has written since this one last read or wrote.
    pub fn has_changed(&self) -> bool {
        self.saves.read(&self.key) != self.known
    }

    /// If storage refuses it, `json` is kept for as long as the page is open.
    pub async fn write(&mut self, json: String) -> Written {
        let saves = self.saves.clone();
        let expected = match saves.unsaved(&self.key) {
            // This tab holds changes that storage refused, so it writes over whatever is there.
            Some(_) => saves.storage.read(&self.key),
            None => self.known.clone(),
        };
        let written = if self.is_read_only || !self.set_aside().await {
            Written::Refused
        } else {
            saves.storage.replace(&self.key, expected.as_deref(), &json).await
        };
        saves.set_unsaved(&self.key, (written == Written::Refused).then_some(&json));
        if written == Written::Refused && !self.is_read_only {
            saves.notices.raise("notice.not_saved");
        }
        if written != Written::Overtaken {
            self.known = Some(json);
        }
        written
    }

    /// Says whether it is now safe to write over what is stored.
    async fn set_aside(&mut self) -> bool {
        let Some(text) = &self.damaged else { return true };
        let key = format!("{PREFIX}damaged:{}:{}", digest(text), &self.key[PREFIX.len()..]);
        let storage = &self.saves.storage;
        let written = storage.replace(&key, storage.read(&key).as_deref(), text).await;
        if written != Written::Refused {
            self.damaged = None;
        }
        self.damaged.is_none()
    }
}
