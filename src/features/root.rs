//! The features of one game's page: what they put on its screens, and which of their own is open.

use super::achievements::{self, Toast};
use super::address::{self, Request};
use super::challenge::ShareRound;
use super::daily::{self, DailyButton};
use super::hooks::set_to;
use super::journal::use_journal_store;
use super::phase::{Phase, use_phase};
use super::screens::ScreenProps;
use crate::components::Slots;
use crate::components::featured::Featured;
use crate::components::lazy::{Load, OnDemand};
use crate::platform::{http, js};
use crate::shell::context::use_services;
use crate::shell::today::today;
use crate::shell::use_game::Source;
use arcade_rules::daily::Daily;
use gloo::utils::window;
use std::rc::Rc;
use yew::prelude::*;

pub struct FeaturesProps<G: Featured> {
    /// The player's own game.
    pub source: Rc<Source<G>>,
    /// `None` closes that game, and leaves the page to the features.
    pub on_slots: Callback<Option<Slots>>,
}

pub fn view<G: Featured<Rules: Daily>>(
    props: FeaturesProps<G>,
    load_screens: Load<ScreenProps<G>>,
) -> Html {
    html! { <Features<G> source={props.source} on_slots={props.on_slots} {load_screens} /> }
}

#[derive(Properties)]
struct Props<G: Featured> {
    source: Rc<Source<G>>,
    on_slots: Callback<Option<Slots>>,
    load_screens: Load<ScreenProps<G>>,
}

impl<G: Featured> PartialEq for Props<G> {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source
    }
}

#[component]
fn Features<G: Featured<Rules: Daily>>(props: &Props<G>) -> Html {
    let services = use_services();
    let store = use_journal_store(|| achievements::with_common(G::ACHIEVEMENTS));
    let request = use_state(address::request::<G::Rules>);
    let has_page = use_state_eq(|| request.is_some());
    let phase = use_phase(&props.source.stored);
    use_memo((), |()| {
        let (request, has_page) = (request.setter(), has_page.setter());
        let links = js::listen(&window(), "hashchange", move |_| {
            if let Some(asked) = address::request() {
                request.set(Some(asked));
                has_page.set(true);
            }
        });
        (links, http::keep_for_offline(daily::files_ahead::<G::Rules>()))
    });
    {
        let (store, stored) = (store.clone(), props.source.stored.clone());
        let is_playing = matches!(phase, Phase::Playing(_));
        use_effect_with((!is_playing).then(|| phase.clone()), move |phase| {
            let Some(model) = stored.latest.borrow().clone() else { return };
            let counts = G::counts_of_profile(&model.shell().save.profile);
            match phase {
                Some(Phase::Ended(round)) => {
                    store.count_round(&**round, G::counts_of_round(round), counts);
                }
                _ => store.count_quietly(counts),
            }
        });
    }

    let ask = |wanted| set_to(&request, Some(wanted));
    let ended = if let Phase::Ended(round) = &phase { Some(round.clone()) } else { None };
    let slots = use_memo((ended, *has_page), |(ended, has_page)| {
        let on_open = {
            let request = request.setter();
            move |()| request.set(Some(Request::Daily(today())))
        };
        let start = html! {
            <DailyButton game={G::NAME} store={store.clone()} on_play={ask(Request::PlayDaily)} {on_open} />
        };
        let result = html! {
            if let Some(round) = ended.clone() {
                <ShareRound<G::Rules> round={round.clone()} store={store.clone()} on_watch={ask(Request::Watch(round, 0))} />
            }
        };
        let on_watch = ended.clone().map(|round| {
            let request = request.setter();
            Callback::from(move |position| {
                request.set(Some(Request::Watch(round.clone(), position)));
            })
        });
        (!has_page).then(|| Slots { start, result, on_watch, ..Slots::default() })
    });
    let on_slots = props.on_slots.clone();
    use_effect_with(slots, move |slots| on_slots.emit((**slots).clone()));

    let on_take_page = use_callback(has_page.setter(), |(), has_page| has_page.set(true));
    let on_close =
        use_callback((request.setter(), has_page.setter()), move |(), (request, has_page)| {
            address::forget(&services);
            request.set(None);
            has_page.set(false);
        });
    html! {
        if let Some(request) = (*request).clone() {
            <OnDemand<ScreenProps<G>>
                load={props.load_screens}
                props={ScreenProps { request, store, has_page: *has_page, on_take_page, on_close: on_close.clone() }}
                {on_close}
            />
        } else if !matches!(phase, Phase::Playing(_)) {
            <Toast {store} />
        }
    }
}
