//! Runs a game's reducer in a component, with its saving, sending and effects.

use super::autosave::{Autosave, Store};
use super::checkpoint;
use super::context::use_services;
use super::dispatch::Dispatch;
use super::effect_runner::EffectRunner;
use super::pause::PauseChange;
use super::save::SaveFile;
use super::services::Services;
use super::state::{Change, GameState, Message, Shell, State};
use crate::platform::emitter::Emitter;
use crate::platform::host::HostMessage;
use crate::platform::page;
use crate::platform::runtime::Browser;
use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;
use yew::prelude::*;

/// Makes a game's first state, around a shell that holds its save.
pub type Open<G> = Box<dyn Fn(Shell<G>, &Services) -> G>;

/// Where a game comes from, and where its states can be followed.
pub struct Source<G: GameState> {
    /// The name of a side round's save. Without one, it is the player's own game.
    pub side_save: Option<String>,
    pub open: Open<G>,
    pub stored: Rc<Stored<G>>,
}

impl<G: GameState> Source<G> {
    pub fn new(side_save: Option<String>, open: Open<G>) -> Self {
        let stored = Rc::new(Stored { latest: RefCell::new(None), changes: Emitter::default() });
        Self { side_save, open, stored }
    }
}

impl<G: GameState> PartialEq for Source<G> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// The latest state of which all is stored.
pub struct Stored<G> {
    pub latest: RefCell<Option<Rc<G>>>,
    pub changes: Emitter<Rc<G>>,
}

/// `None` until the game has opened. `stored` must be the same each time.
#[hook]
pub fn use_selected<G, T>(stored: &Rc<Stored<G>>, select: fn(&G) -> T) -> Option<T>
where
    G: GameState,
    T: Clone + PartialEq + 'static,
{
    let selected = use_state_eq(|| stored.latest.borrow().as_deref().map(select));
    let setter = selected.setter();
    use_memo((), |()| stored.changes.subscribe(move |model| setter.set(Some(select(model)))));
    (*selected).clone()
}

/// The current player's game.
#[hook]
pub fn use_game<G: GameState>(source: &Source<G>) -> (Rc<G>, Dispatch<G>) {
    let services = use_services();
    // Handed from the first render to the first effect.
    let opened = use_mut_ref(|| None);
    let state = use_reducer(|| {
        let player = services.account.identity.get().player().cloned();
        let mut file = match &source.side_save {
            Some(name) => SaveFile::named(&services.saves, name),
            None => SaveFile::new(&services.saves, player.as_deref()),
        };
        let mut shell = Shell::new(player.as_deref(), file.load());
        shell.is_side_round = source.side_save.is_some();
        let model = (source.open)(shell, &services);
        services.variant.replace(model.variant().map(Into::into));
        opened.replace(Some(file));
        State::new(model)
    });
    let autosave = use_mut_ref(|| None);
    {
        let (state, autosave, stored) = (state.clone(), autosave.clone(), source.stored.clone());
        use_effect_with((), move |()| {
            let connection =
                opened.take().map(|file| connect(file, state, services, stored)).unzip();
            autosave.replace(connection.0);
            move || {
                autosave.take().inspect(Autosave::flush);
                drop(connection.1);
            }
        });
    }
    use_effect(move || _ = autosave.borrow().as_ref().inspect(|autosave| autosave.update()));
    (state.model.clone(), Dispatch(state.dispatcher()))
}

impl<G: GameState> Store<G> for UseReducerHandle<State<G>> {
    fn state(&self) -> State<G> {
        // Through a copy, because a handle keeps every state that it has been asked for.
        State::clone(&self.clone())
    }

    fn dispatch(&self, change: Change<G>) {
        UseReducerHandle::dispatch(self, change);
    }
}

/// Returns the game's autosave, and its listeners, which last as long as they are kept.
fn connect<G: GameState>(
    file: SaveFile<G>,
    state: UseReducerHandle<State<G>>,
    services: Rc<Services>,
    stored: Rc<Stored<G>>,
) -> (Rc<Autosave<G>>, Box<dyn Any>) {
    let (keys, dispatch) = (file.keys(), Dispatch(state.dispatcher()));
    let runner = EffectRunner::new(services.clone(), dispatch.clone());
    let on_saved = Callback::from(move |model: Rc<G>| {
        runner.catch_up(&model);
        stored.latest.replace(Some(model.clone()));
        stored.changes.emit(&model);
    });
    let store = Rc::new(state);
    let autosave = Autosave::start(file, store.clone(), Rc::new(Browser), on_saved);

    let follow_identity = {
        let (services, dispatch) = (services.clone(), dispatch.clone());
        move |_: &()| {
            let (identity, model) = (services.account.identity.get(), store.state().model);
            if identity.player() == model.shell().player.as_ref() && !model.shell().is_side_round {
                checkpoint::follow(
                    &services.saves,
                    &services.device,
                    &Browser,
                    &identity,
                    &model.shell().save,
                );
            }
            if identity.is_asking() {
                dispatch.message(Message::Pause(PauseChange::Choose));
            }
        }
    };
    follow_identity(&());
    let identity = services.account.identity.changes.subscribe(follow_identity);

    let written = services.saves.storage.changes().subscribe({
        let autosave = autosave.clone();
        move |key| {
            if keys.contains(key) {
                autosave.reload();
            }
        }
    });
    let presence = page::watch_presence(Callback::from({
        let (autosave, dispatch) = (autosave.clone(), dispatch.clone());
        move |is_here| {
            let change = if is_here { PauseChange::Return } else { PauseChange::Leave };
            dispatch.message(Message::Pause(change));
            // A page that is being left is not rendered again.
            autosave.flush();
        }
    }));
    let retry = dispatch.on_message(Message::Retry);
    let reconnected = services.reconnected.subscribe(move |()| retry.emit(()));
    let commands = services.host.as_ref().map(|host| {
        host.messages.subscribe(move |message| match message {
            HostMessage::Pause => dispatch.message(Message::Pause(PauseChange::HostPause)),
            HostMessage::Resume => dispatch.message(Message::Pause(PauseChange::HostResume)),
            _ => {}
        })
    });
    (autosave, Box::new((identity, written, presence, reconnected, commands)))
}
