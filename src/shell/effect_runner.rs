//! Does in the browser what a stored state asks for.

use super::dispatch::Dispatch;
use super::effect::Effect;
use super::services::Services;
use super::state::{GameState, Message};
use crate::platform::runtime::spawn;
use crate::platform::{audio, http, js};
use std::cell::Cell;
use std::rc::Rc;

pub struct EffectRunner<G: GameState> {
    services: Rc<Services>,
    dispatch: Dispatch<G>,
    performed: Cell<usize>,
}

impl<G: GameState> EffectRunner<G> {
    pub fn new(services: Rc<Services>, dispatch: Dispatch<G>) -> Self {
        Self { services, dispatch, performed: Cell::new(0) }
    }

    /// Performs each effect that has not been.
    pub fn catch_up(&self, model: &G) {
        let shell = model.shell();
        for effect in shell.effects.since(self.performed.replace(shell.effects.end())) {
            self.perform(effect);
        }
    }

    fn perform(&self, effect: &Effect<G::Action>) {
        let services = &self.services;
        match effect {
            Effect::Tell(event) => services.tell_host(event.clone()),
            Effect::Sound(notes) => audio::play(notes, 1.0),
            Effect::Notice(key) => services.notices.raise(key),
            Effect::Withdraw(key) => services.notices.withdraw(key),
            Effect::Warn(message) => js::warn(message),
            // The connection to the server does these.
            Effect::Retry | Effect::FetchStats | Effect::Send(_) => {}
            Effect::Download { path, afresh, then } => {
                let (path, afresh, then) = (path.clone(), *afresh, then.clone());
                let dispatch = self.dispatch.clone();
                spawn(async move {
                    let action = then(http::asset(&path, afresh).await);
                    dispatch.message(Message::Update(Rc::new(move |model| {
                        model.update(action.clone());
                    })));
                });
            }
            Effect::Call(call) => call(),
        }
    }
}
