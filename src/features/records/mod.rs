//! Play records: tells `arcade-server` of this visit, once, as the player leaves.

mod pending;

use crate::components::featured::Featured;
use crate::platform::page;
use crate::platform::runtime::{random_id, spawn, utc_minute};
use crate::shell::api::Api;
use crate::shell::context::{use_device, use_services};
use crate::shell::device::Switch;
use crate::shell::effect::Effect;
use crate::shell::outbox::{Network, Request};
use crate::shell::own_store::use_own_store;
use crate::shell::services::Services;
use crate::shell::slot_store::SlotStore;
use crate::shell::use_game::Source;
use arcade_protocol::outbox::Verdict;
use arcade_protocol::records::{MAX_VISITS, ROUTE, Report, Visit};
use arcade_rules::Rules;
use gloo::utils::document;
use pending::{Activity, Pending};
use serde::de::IgnoredAny;
use std::any::Any;
use std::cell::Cell;
use std::rc::Rc;
use yew::prelude::*;

/// A page that closes may never hear the answer, so one or two visits waiting is usual.
const SEND_EARLY_AT: usize = 4;

/// It shows nothing, and must stay for as long as the game's page does.
pub fn play_records<G: Featured>(source: &Rc<Source<G>>) -> Html {
    html! {
        if page::has_setting(&["play_records"]) {
            <PlayRecords<G> source={source.clone()} />
        }
    }
}

#[derive(Properties)]
struct Props<G: Featured> {
    source: Rc<Source<G>>,
}

impl<G: Featured> PartialEq for Props<G> {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source
    }
}

#[component]
fn PlayRecords<G: Featured>(props: &Props<G>) -> Html {
    let (services, store, source) =
        (use_services(), use_own_store::<Pending>("records"), props.source.clone());
    let is_on = use_device().is_on(Switch::PlayRecords) && !page::asks_not_to_report();
    let was_off = use_mut_ref(|| false);
    use_effect_with(is_on, move |&is_on| {
        if !is_on {
            was_off.replace(true);
            store.update(|pending| *pending = Pending::default());
        }
        let api = Api::of(&services);
        let recorder = is_on.then(|| {
            Rc::new(Recorder { services, api, store, page: random_id(), has_unsent: false.into() })
        });
        let listeners =
            recorder.as_ref().map(|recorder| recorder.follow(&source, *was_off.borrow()));
        move || {
            drop(listeners);
            recorder.inspect(Recorder::send);
        }
    });
    html! {}
}

struct Recorder {
    services: Rc<Services>,
    api: Rc<Api>,
    store: Rc<SlotStore<Pending>>,
    /// Tells this page's visit from other tabs'.
    page: String,
    /// Something has been noted since the last report was tried.
    has_unsent: Cell<bool>,
}

impl Recorder {
    /// For as long as the result is kept. What happened while the switch `was_off` is passed over.
    fn follow<G: Featured>(self: &Rc<Self>, source: &Source<G>, was_off: bool) -> Box<dyn Any> {
        self.note(G::NAME, Activity::Arrived);
        let passed = source
            .stored
            .latest
            .borrow()
            .as_ref()
            .filter(|_| was_off)
            .map_or(0, |model| model.shell().effects.end());
        let (recorder, read, level, is_open) =
            (self.clone(), Cell::new(passed), Cell::new(None), Cell::new(false));
        let follow = move |model: &Rc<G>| {
            if !is_open.replace(true) {
                recorder.note(G::NAME, Activity::Opened);
            }
            let effects = &model.shell().effects;
            // A game that has been opened again counts its effects from the start.
            let place = Some(read.replace(effects.end())).filter(|&place| place <= effects.end());
            for effect in effects.since(place.unwrap_or(0)) {
                if let Effect::Tell(event) = &**effect {
                    Activity::of(event)
                        .into_iter()
                        .for_each(|activity| recorder.note(G::NAME, activity));
                }
            }
            let playing = model.current_round().and_then(|round| round.summary().level);
            if let Some(begun) = playing.filter(|_| level.replace(playing) != playing) {
                recorder.note(G::NAME, Activity::Began(begun));
            }
        };
        source.stored.latest.borrow().as_ref().inspect(|model| follow(model));
        let recorder = self.clone();
        let presence = page::watch_leaving(Callback::from(move |()| recorder.send()));
        let recorder = self.clone();
        let reconnected = self.services.reconnected.subscribe(move |()| {
            if document().hidden() {
                recorder.send();
            }
        });
        if self.store.current.get().visits.len() >= SEND_EARLY_AT {
            self.send();
        }
        Box::new((source.stored.changes.subscribe(follow), presence, reconnected))
    }

    fn note(&self, game: &str, activity: Activity) {
        let variant = self.services.variant.borrow().clone();
        let fresh = Visit {
            id: random_id(),
            game: game.into(),
            minute: utc_minute(),
            variant,
            ..Visit::default()
        };
        let (page, guest) = (self.page.clone(), random_id());
        self.store.update(move |pending| pending.note(&page, &fresh, &guest, activity));
        self.has_unsent.set(true);
    }

    fn send(self: &Rc<Self>) {
        let (pending, recorder) = (self.store.current.get(), self.clone());
        let is_allowed = self.services.device.current.get().is_on(Switch::PlayRecords);
        if !self.has_unsent.take() || !is_allowed || pending.visits.is_empty() {
            return;
        }
        let visits: Vec<Visit> =
            pending.visits.iter().take(MAX_VISITS).map(|(_, visit)| visit.clone()).collect();
        let report = Report {
            guest: self.api.player.is_none().then(|| pending.guest.clone()),
            minute: utc_minute(),
            visits,
        };
        spawn(async move {
            let reply = recorder.api.send(&Request::post(ROUTE, &report)).await;
            let is_settled = Verdict::<IgnoredAny>::read(reply.as_ref()).is_final();
            recorder.has_unsent.set(recorder.has_unsent.get() || !is_settled);
            if is_settled {
                recorder.store.update(move |pending| {
                    pending.visits.retain(|(_, visit)| !report.visits.contains(visit));
                });
            }
        });
    }
}
