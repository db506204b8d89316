//! Does in the browser what a stored state asks for.

use super::api::Api;
use super::dispatch::Dispatch;
use super::effect::{Effect, Then};
use super::outbox::{Network, Sender};
use super::save::SaveFile;
use super::services::Services;
use super::sign_in;
use super::state::{GameState, Message};
use crate::platform::runtime::{Browser, spawn};
use crate::platform::{audio, http, js};
use std::cell::Cell;
use std::rc::Rc;

pub struct EffectRunner<G: GameState> {
    services: Rc<Services>,
    dispatch: Dispatch<G>,
    api: Rc<Api>,
    /// A guest sends nothing.
    sender: Option<Rc<Sender<G::Outbox>>>,
    performed: Cell<usize>,
}

impl<G: GameState> EffectRunner<G> {
    pub fn new(model: &G, services: Rc<Services>, dispatch: Dispatch<G>) -> Self {
        let player = model.shell().player.clone();
        let api = Rc::new(Api { account: services.account.clone(), player: player.clone() });
        let sender = player.map(|_| {
            let dispatch = dispatch.clone();
            let on_delivery = move |delivery| dispatch.message(Message::Delivery(delivery));
            Sender::new(api.clone(), Rc::new(Browser), on_delivery.into())
        });
        Self { services, dispatch, api, sender, performed: Cell::new(0) }
    }

    /// Performs each effect that has not been, and sends what is in the outbox.
    pub fn catch_up(&self, model: &G) {
        let shell = model.shell();
        self.sender.as_ref().inspect(|sender| sender.set_outbox(shell.save.outbox.clone()));
        for effect in shell.effects.since(self.performed.replace(shell.effects.end())) {
            self.perform(effect, model.variant());
        }
    }

    fn perform(&self, effect: &Effect<G, G::Action>, variant: Option<&str>) {
        let services = &self.services;
        match effect {
            Effect::Tell(event) => services.tell_host(event.clone(), variant),
            Effect::Sound(notes) => audio::play(notes, 1.0),
            Effect::Notice(key) => services.notices.raise(key),
            Effect::Warn(message) => js::warn(message),
            Effect::SignIn => sign_in::begin(services, variant),
            Effect::Retry => self.sender.iter().for_each(Sender::retry),
            Effect::Fetch(request, then) => {
                let (api, request) = (self.api.clone(), request.clone());
                self.fetch(then.clone(), async move {
                    let reply = api.send(&request).await?;
                    (reply.status == 200).then_some(reply.body)
                });
            }
            Effect::Download { path, afresh, then } => {
                let (path, afresh) = (path.clone(), *afresh);
                self.fetch(then.clone(), async move { http::asset(&path, afresh).await });
            }
            Effect::EditGuestSave(edit) => {
                let mut file = SaveFile::<G>::new(&services.saves, None);
                let mut save = file.load();
                edit(&mut save);
                spawn(async move { _ = file.write(&save).await });
            }
        }
    }

    fn fetch(&self, then: Then<G::Action>, body: impl Future<Output = Option<String>> + 'static) {
        let dispatch = self.dispatch.clone();
        spawn(async move {
            if let Some(action) = then(body.await) {
                dispatch.message(Message::Fetched(action));
            }
        });
    }
}
