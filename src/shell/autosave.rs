//! Keeps storage in step with a game's state, and that state in step with other tabs.

use super::save::SaveFile;
use super::state::{Change, GameState, Message, State};
use crate::platform::runtime::Runtime;
use crate::platform::storage::Written;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use yew::Callback;

/// How long a change may wait that nobody would miss, such as a day on which nothing happened.
const QUIET_MS: f64 = 1000.0;

/// A reducer's state, wherever that lives.
pub trait Store<G: GameState> {
    /// The very latest, rendered or not.
    fn state(&self) -> State<G>;
    fn dispatch(&self, change: Change<G>);
}

pub struct Autosave<G: GameState> {
    store: Rc<dyn Store<G>>,
    runtime: Rc<dyn Runtime>,
    /// Gets the latest state whenever all of it is stored, or has been refused by storage.
    on_saved: Callback<Rc<G>>,
    /// `None` while a write has it.
    file: RefCell<Option<SaveFile<G>>>,
    /// The latest state whose save is the file's.
    saved: RefCell<State<G>>,
    written_ms: Cell<f64>,
    is_urgent: Cell<bool>,
    may_be_stale: Cell<bool>,
}

impl<G: GameState> Autosave<G> {
    /// The store must hold what `file` loaded.
    pub fn start(
        file: SaveFile<G>,
        store: Rc<dyn Store<G>>,
        runtime: Rc<dyn Runtime>,
        on_saved: Callback<Rc<G>>,
    ) -> Rc<Self> {
        let autosave = Rc::new(Self {
            saved: RefCell::new(store.state()),
            store,
            runtime,
            on_saved,
            file: RefCell::default(),
            written_ms: Cell::new(f64::MIN),
            is_urgent: Cell::new(false),
            may_be_stale: Cell::new(false),
        });
        autosave.store.dispatch(Change::Message(Message::Open));
        if file.is_damaged() {
            // So that the damage is set aside, and told of, once.
            autosave.runtime.spawn(Box::pin(autosave.clone().write(file)));
        } else {
            autosave.file.replace(Some(file));
        }
        autosave
    }

    /// Call it whenever the state may have changed.
    pub fn update(self: &Rc<Self>) {
        let Some(mut file) = self.file.take() else { return };
        if self.may_be_stale.take() && file.has_changed() {
            self.rebase(&mut file);
        }
        let state = self.store.state();
        let is_saved = state.model.shell().save == self.saved.borrow().model.shell().save;
        if (self.is_urgent.take() || self.is_due(&state.model)) && !is_saved {
            return self.runtime.spawn(Box::pin(self.clone().write(file)));
        }
        self.file.replace(Some(file));
        if is_saved {
            self.saved.replace(state.clone());
            self.on_saved.emit(state.model);
        }
    }

    /// Writes even what could have waited, because the player is leaving.
    pub fn flush(self: &Rc<Self>) {
        self.is_urgent.set(true);
        self.update();
    }

    /// Another tab has written one of the file's keys.
    pub fn reload(self: &Rc<Self>) {
        self.may_be_stale.set(true);
        self.update();
    }

    fn is_due(&self, model: &G) -> bool {
        let saved = self.saved.borrow();
        let (now, then) = (model.shell(), saved.model.shell());
        let commands = now.log.since(&then.log.end());
        let is_quiet = now.save.matches_but_for_round(&then.save)
            && commands.is_some_and(|commands| commands.iter().all(|events| events.is_empty()))
            && (now.effects.end(), now.pause) == (then.effects.end(), then.pause)
            && model.is_running();
        !is_quiet || self.runtime.now_ms() - self.written_ms.get() >= QUIET_MS
    }

    async fn write(self: Rc<Self>, mut file: SaveFile<G>) {
        let state = self.store.state();
        let shell = state.model.shell();
        self.written_ms.set(self.runtime.now_ms());
        match file.write(&shell.save).await {
            Written::Overtaken => self.rebase(&mut file),
            written => {
                self.saved.replace(state.clone());
                if shell.is_unsaved != (written == Written::Refused) {
                    self.store.dispatch(Change::Message(Message::Unsaved(!shell.is_unsaved)));
                }
            }
        }
        self.file.replace(Some(file));
        self.update();
    }

    /// Takes the other tab's save, and lays over it what has not been stored here.
    fn rebase(&self, file: &mut SaveFile<G>) {
        let save = file.load();
        let is_other_round = save.round != self.saved.borrow().model.shell().save.round;
        let base = self.saved.borrow().with_save(save);
        self.saved.replace(base.clone());
        self.store.dispatch(Change::Rebase { base, is_other_round });
    }
}
