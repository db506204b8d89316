//! One page with the game open, wired as `use_game` wires it.

use super::counter::{Action, Model};
use super::fakes::{Clock, Disk, Server};
use crate::shell::autosave::{Autosave, Store};
use crate::shell::effect::Effect;
use crate::shell::notices::Notices;
use crate::shell::outbox::Network;
use crate::shell::save::{Save, SaveFile};
use crate::shell::slot::Saves;
use crate::shell::state::{Change, Message, Shell, State};
use crate::shell::sync::Connection;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use yew::Reducible;

pub const KEY: &str = "bubble-arcade:counter:player:p";

impl Store<Model> for RefCell<Rc<State<Model>>> {
    fn state(&self) -> State<Model> {
        State::clone(&self.borrow())
    }

    fn dispatch(&self, change: Change<Model>) {
        self.replace_with(|state| state.clone().reduce(change));
    }
}

/// What outlasts a tab.
#[derive(Default)]
pub struct World {
    pub disk: Rc<Disk>,
    pub server: Rc<Server>,
}

impl World {
    pub fn stored(&self) -> Save<Model> {
        SaveFile::new(&Saves::new(self.disk.clone(), Rc::default()), Some("p")).read()
    }

    pub fn open(&self) -> Tab {
        let (clock, notices) = (Rc::new(Clock::new()), Rc::new(Notices::default()));
        Tab::open(
            &Saves::new(self.disk.clone(), notices.clone()),
            notices,
            clock,
            Some("p"),
            self.server.clone(),
        )
    }

    /// A tab in a new round. A long history makes its save a large one.
    pub fn start(&self, has_long_history: bool) -> Tab {
        let tab = self.open();
        tab.act(&[
            Action::Rename("x".repeat(if has_long_history { 20_000 } else { 1 })),
            Action::Start,
        ]);
        tab
    }
}

pub struct Tab {
    pub clock: Rc<Clock>,
    pub notices: Rc<Notices>,
    pub autosave: Rc<Autosave<Model>>,
    /// How many have been released.
    pub effects: Rc<Cell<usize>>,
    store: Rc<RefCell<Rc<State<Model>>>>,
}

impl Tab {
    pub fn open(
        saves: &Rc<Saves>,
        notices: Rc<Notices>,
        clock: Rc<Clock>,
        player: Option<&str>,
        network: Rc<dyn Network>,
    ) -> Self {
        let mut file = SaveFile::new(saves, player);
        let model = Model { shell: Shell::new(player, file.load()), shows_receipt: false };
        let store = Rc::new(RefCell::new(Rc::new(State::new(model))));
        let on_update = {
            let store = store.clone();
            move |update| store.dispatch(Change::Message(Message::Update(update)))
        };
        let connection = Connection::new(network, clock.clone(), on_update.into());
        let effects = Rc::new(Cell::new(0));
        let on_saved = {
            let effects = effects.clone();
            move |model: Rc<Model>| {
                connection.follow(&model);
                let performed = effects.replace(model.shell.effects.end());
                assert!(performed <= effects.get(), "an effect was undone");
                for effect in model.shell.effects.since(performed) {
                    if let Effect::Call(call) = &**effect {
                        call();
                    }
                }
            }
        };
        let autosave = Autosave::start(file, store.clone(), clock.clone(), on_saved.into());
        let tab = Self { clock, notices, autosave, effects, store };
        tab.run();
        tab
    }

    pub fn model(&self) -> Rc<Model> {
        self.store.state().model
    }

    pub fn score(&self) -> u32 {
        self.model().shell.save.round.as_ref().unwrap().score
    }

    pub fn act(&self, actions: &[Action]) {
        for action in actions {
            self.send(Message::Action(action.clone()));
        }
    }

    pub fn send(&self, message: Message<Model>) {
        self.store.dispatch(Change::Message(message));
        self.run();
    }

    /// Runs all that can run, with a render after each change.
    pub fn run(&self) {
        loop {
            let rendered = self.store.borrow().clone();
            self.autosave.update();
            self.clock.run_tasks();
            if Rc::ptr_eq(&rendered, &self.store.borrow()) {
                return;
            }
        }
    }

    pub fn wait(&self, ms: f64) {
        self.clock.pass(ms);
        self.run();
    }

    /// The browser tells it of another tab's write.
    pub fn hear(&self) {
        self.autosave.reload();
        self.run();
    }
}
