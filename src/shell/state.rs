//! The reducer that every game runs in. It touches nothing in the browser.

use super::effect::Effect;
use super::log::{EventLog, Log};
use super::pause::{PauseChange, PauseState};
use super::save::{Save, SavedGame};
use arcade_rules::Rules;
use std::rc::Rc;
use yew::Reducible;

/// A change that brings its own code, so that the reducer need not have it in the first download.
pub type Update<G> = Rc<dyn Fn(&mut G)>;
pub type Events<G> = Vec<<<G as SavedGame>::Rules as Rules>::Event>;

/// A game's state: its [`Shell`], and what is on its screens.
pub trait GameState: SavedGame + Clone {
    /// Whether looking away pauses a round.
    const PAUSES_WHEN_AWAY: bool = true;

    type Action: Clone;

    fn shell(&self) -> &Shell<Self>;
    fn shell_mut(&mut self) -> &mut Shell<Self>;

    fn update(&mut self, action: Self::Action);

    /// The round on the screen.
    fn round(&self) -> Option<&Rc<Self::Rules>> {
        self.shell().save.round.as_ref()
    }

    /// Whether there is a round that a pause would stop.
    fn can_pause(&self) -> bool {
        self.round().is_some_and(|round| round.summary().outcome.is_none())
    }

    /// Whether the canvas takes input, so that a drag must not scroll any page.
    fn is_running(&self) -> bool;

    /// The player's A/B variant.
    fn variant(&self) -> Option<&str> {
        None
    }

    /// Called once, first of all.
    fn on_open(&mut self) {}

    /// Another tab's save has replaced `previous`.
    fn on_reload(&mut self, _previous: &Save<Self>) {}

    fn on_pause(&mut self) {}

    /// The network is back, there is a new token, or the player has asked for another try.
    fn on_retry(&mut self) {}
}

/// The part of a game's state that the shell looks after.
#[derive(Clone)]
pub struct Shell<G: GameState> {
    /// `None` for a guest.
    pub player: Option<Rc<str>>,
    /// The round is a daily one or a challenge, in a save of its own. It earns nothing in the game,
    /// the host is not told of it, and the game shows neither its start screen nor a result.
    pub is_side_round: bool,
    /// Any change to it is stored.
    pub save: Save<G>,
    /// The save could not be stored, and lasts only as long as the page.
    pub is_unsaved: bool,
    pub log: EventLog<G::Rules>,
    pub pause: PauseState,
    pub is_sending: bool,
    /// Why the oldest request is still pending, once it has been tried.
    pub delay: Option<Delay>,
    pub effects: Log<Effect<G::Action>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delay {
    NeedsSignIn,
    DailyCeiling,
    /// The server has said when to come back.
    Busy,
    Offline,
}

impl<G: GameState> Shell<G> {
    pub fn new(player: Option<&str>, save: Save<G>) -> Self {
        Self {
            player: player.map(Into::into),
            is_side_round: false,
            save,
            is_unsaved: false,
            log: EventLog::default(),
            pause: PauseState::Running,
            is_sending: false,
            delay: None,
            effects: Log::default(),
        }
    }

    pub fn is_paused(&self) -> bool {
        self.pause != PauseState::Running
    }

    /// Puts another round in play, or none.
    pub fn set_round(&mut self, round: Option<G::Rules>) {
        self.save.round = round.map(Rc::new);
        (self.log, self.pause) = (EventLog::default(), PauseState::Running);
    }

    /// Applies `command` to the round and logs its events, unless it is refused.
    pub fn play(&mut self, command: <G::Rules as Rules>::Command) -> Option<Events<G>> {
        let events = self.save.round_mut()?.apply(command).ok()?;
        self.log.commands.push(events.clone());
        Some(events)
    }

    pub fn perform(&mut self, effect: Effect<G::Action>) {
        if !(self.is_side_round && matches!(effect, Effect::Tell(_))) {
            self.effects.push(effect);
        }
    }
}

#[derive(Clone)]
pub enum Message<G: GameState> {
    Open,
    /// From the player, or from the scene.
    Action(G::Action),
    Pause(PauseChange),
    Retry,
    /// From a download, the server or a claim.
    Update(Update<G>),
    Unsaved(bool),
}

#[derive(Clone)]
pub struct State<G: GameState> {
    pub model: Rc<G>,
    /// The latest messages, to be applied again if another tab's write overtakes ours.
    messages: Log<Message<G>>,
}

pub enum Change<G: GameState> {
    Message(Message<G>),
    /// Goes back to `base`, and applies again the messages that came after it. What the player
    /// did is dropped if `base` is in another round than the one that they saw.
    Rebase {
        base: State<G>,
        is_other_round: bool,
    },
}

impl<G: GameState> State<G> {
    pub fn new(model: G) -> Self {
        Self { model: Rc::new(model), messages: Log::default() }
    }

    /// This state, with another tab's save in place of its own.
    pub fn with_save(&self, save: Save<G>) -> Self {
        let mut state = self.clone();
        let model = Rc::make_mut(&mut state.model);
        let shell = model.shell_mut();
        let previous = std::mem::replace(&mut shell.save, save);
        if previous.round != shell.save.round {
            shell.log = EventLog::default();
        }
        model.on_reload(&previous);
        state
    }

    fn receive(&mut self, message: Message<G>) {
        self.messages.push(message.clone());
        let model = Rc::make_mut(&mut self.model);
        match message {
            // A side round starts unpaused, since the player has just asked for it.
            Message::Open if model.shell().is_side_round => {}
            Message::Open => {
                model.on_open();
                // A saved round opens paused, since the first touch may be meant to scroll the page.
                change_pause(model, PauseChange::Choose);
            }
            Message::Action(action) => model.update(action),
            Message::Pause(change) => change_pause(model, change),
            Message::Retry => {
                model.shell_mut().perform(Effect::Retry);
                model.on_retry();
            }
            Message::Update(update) => update(model),
            Message::Unsaved(is_unsaved) => model.shell_mut().is_unsaved = is_unsaved,
        }
    }
}

impl<G: GameState> Reducible for State<G> {
    type Action = Change<G>;

    fn reduce(self: Rc<Self>, change: Change<G>) -> Rc<Self> {
        Rc::new(match change {
            Change::Message(message) => {
                let mut state = Rc::unwrap_or_clone(self);
                state.receive(message);
                state
            }
            Change::Rebase { mut base, is_other_round } => {
                for message in self.messages.since(base.messages.end()) {
                    if !(is_other_round && matches!(**message, Message::Action(_))) {
                        base.receive(Message::clone(message));
                    }
                }
                base
            }
        })
    }
}

fn change_pause<G: GameState>(model: &mut G, change: PauseChange) {
    if change == PauseChange::Leave && !G::PAUSES_WHEN_AWAY {
        return;
    }
    let pause =
        if model.can_pause() { model.shell().pause.after(change) } else { PauseState::Running };
    model.shell_mut().pause = pause;
    if pause != PauseState::Running {
        model.on_pause();
    }
}
