//! Keeps the current player's journal, and notices each achievement as it is earned.

use super::record::Journal;
use super::sync::JournalSync;
use crate::components::featured::{Achievement, Count};
use crate::platform::emitter::Observable;
use crate::platform::runtime::Browser;
use crate::shell::api::Api;
use crate::shell::context::{use_changes, use_player, use_services};
use crate::shell::identity::Player;
use crate::shell::save::owned_name;
use crate::shell::services::Services;
use crate::shell::slot::digest;
use crate::shell::slot_store::SlotStore;
use crate::shell::today::today;
use arcade_rules::share::Shared;
use std::rc::Rc;
use yew::prelude::*;

pub struct JournalStore {
    slot: Rc<SlotStore<Journal>>,
    /// The player, if a server keeps their rounds and counters.
    pub account: Option<Player>,
    sync: Option<Rc<JournalSync>>,
    /// Those that this page knows of.
    pub achievements: Vec<Achievement>,
    /// Those that have been earned, and that the player has yet to be told of.
    pub unannounced: Observable<Vec<Achievement>>,
}

impl PartialEq for JournalStore {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl JournalStore {
    pub fn slot_of(services: &Services, player: Option<&str>) -> SlotStore<Journal> {
        SlotStore::named(owned_name("journal", player), services.saves.clone(), Rc::new(Browser))
    }

    pub fn get(&self) -> Rc<Journal> {
        self.slot.current.get()
    }

    /// The player is told of any achievement that `change` earns.
    pub fn update(&self, change: impl Fn(&mut Journal) + 'static) {
        let mut unannounced = self.unannounced.get();
        unannounced.extend(self.earned_by(Box::new(change)));
        self.unannounced.set(unannounced);
    }

    /// The player has been told of it.
    pub fn dismiss(&self, told: Option<Achievement>) {
        self.unannounced
            .set(self.unannounced.get().into_iter().filter(|&one| Some(one) != told).collect());
    }

    /// For what was done long ago, which needs no announcement.
    pub fn count_quietly(&self, counts: Vec<Count>) {
        self.earned_by(Box::new(move |journal| journal.count(&counts)));
    }

    /// The round's `own` counts are added once, however often it is shown. `totals` are the profile's.
    pub fn count_round<R: Shared>(&self, round: &R, own: Vec<Count>, totals: Vec<Count>) {
        let digest = digest(&(round.opening_text() + &round.moves_text()));
        self.update(move |journal| {
            journal.count_once(digest, &own);
            journal.count(&totals);
        });
    }

    fn earned_by(&self, change: Box<dyn Fn(&mut Journal)>) -> Vec<Achievement> {
        let before = self.get();
        self.slot.update(change);
        let after = self.get();
        let is_new = |one: &&Achievement| {
            before.counter(one.counter) < one.target && one.target <= after.counter(one.counter)
        };
        let earned: Vec<_> = self.achievements.iter().filter(is_new).copied().collect();
        if let Some(sync) = self.sync.as_ref().filter(|_| !earned.is_empty()) {
            sync.exchange();
        }
        earned
    }
}

/// Opens the journal, and keeps it in step with other tabs and the server. A page calls it once.
#[hook]
pub fn use_journal_store<F: FnOnce() -> Vec<Achievement>>(achievements: F) -> Rc<JournalStore> {
    let (services, player) = (use_services(), use_player());
    let store = use_memo((), |()| {
        let slot = Rc::new(JournalStore::slot_of(&services, player.as_deref()));
        let account = player.filter(|_| !services.site.has_own_back_end());
        let sync = account.clone().map(|player| {
            JournalSync::new(slot.clone(), player, Api::of(&services), Rc::new(Browser), today)
        });
        JournalStore {
            slot,
            account,
            sync,
            achievements: achievements(),
            unannounced: Observable::default(),
        }
    });
    let (slot, sync) = (store.slot.clone(), store.sync.clone());
    use_effect_with((), move |()| {
        let written = services.saves.storage.changes().subscribe(move |key| slot.follow(key));
        let running = sync.map(|sync| {
            let changes = sync.start();
            (changes, services.reconnected.subscribe(move |()| sync.retry()))
        });
        || drop((written, running))
    });
    store
}

/// The journal as it is now. `store` must be the same each time.
#[hook]
pub fn use_journal(store: &JournalStore) -> Rc<Journal> {
    use_changes(&store.slot.current.changes);
    store.get()
}
