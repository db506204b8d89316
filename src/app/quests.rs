//! Bubble Trail's quests and events, beside the features that every game has.

use crate::components::lazy::{Load, OnDemand, View, use_lazy};
use crate::components::{MapSlots, Slots};
use crate::features::{self, ChallengePage, FeaturesProps, ScreenProps, ShareAlone};
use crate::games::trail::Model;
use crate::games::trail::quests::{self, Choice, QuestPage, use_map};
use crate::platform::split::{SplitLoaderError, wasm_split};
use crate::platform::{js, page};
use crate::shell::context::use_services;
use arcade_rules::share::Challenge;
use arcade_rules::trail::quest::QuestRound;
use gloo::utils::window;
use std::cell::Cell;
use std::rc::Rc;
use yew::prelude::*;

/// A quest, an event or a challenge, which is shown instead of the trail.
#[derive(Clone, PartialEq)]
enum Request {
    Play(Choice),
    /// A challenge's fragment.
    Link(String),
}

impl Request {
    fn of_address() -> Option<Self> {
        let fragment = page::fragment()?;
        if Challenge::<QuestRound>::is_named_by(&fragment) {
            return Some(Self::Link(fragment));
        }
        Choice::of_link(&fragment).map(Self::Play)
    }
}

#[derive(Clone, PartialEq)]
struct PageProps {
    request: Request,
    on_choose: Callback<Choice>,
    on_close: Callback<()>,
}

#[wasm_split(trail_quests, fallible)]
fn load_page() -> Result<View<PageProps>, SplitLoaderError> {
    Ok(|PageProps { request, on_choose, on_close }| match request {
        Request::Play(choice) => {
            let (key, share) = (choice.level().0, share_button(None, "share.line"));
            html! { <><QuestPage {key} {choice} {share} {on_choose} {on_close} /></> }
        }
        Request::Link(fragment) => html! {
            <><ChallengePage<quests::Model> key={fragment.clone()} fragment={fragment.clone()} {on_close} /></>
        },
    })
}

pub fn share_button(
    label: Option<&'static str>,
    line: &'static str,
) -> Callback<Rc<QuestRound>, Html> {
    Callback::from(move |round| html! { <ShareAlone<QuestRound> {round} {label} {line} /> })
}

/// As [`features::view`].
pub fn view(props: FeaturesProps<Model>, load_screens: Load<ScreenProps<Model>>) -> Html {
    html! { <WithQuests page={props} {load_screens} /> }
}

#[derive(Properties)]
struct Props {
    page: FeaturesProps<Model>,
    load_screens: Load<ScreenProps<Model>>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.page.source == other.page.source
    }
}

#[component]
fn WithQuests(props: &Props) -> Html {
    let FeaturesProps { source, on_slots } = &props.page;
    let request = use_state_eq(Request::of_address);
    // What the other features have last asked for.
    let others = use_state_eq(|| None::<Option<Slots>>);
    // The map opens again where the side path is.
    let fork = use_memo((), |()| Cell::new(None));
    let open = use_callback((request.setter(), others.setter()), |wanted, (request, others)| {
        others.set(None);
        request.set(Some(wanted));
    });
    use_memo(open.clone(), |open| {
        let open = open.clone();
        js::listen(&window(), "hashchange", move |_| {
            _ = Request::of_address().map(|one| open.emit(one));
        })
    });
    let on_choose = use_callback((open, fork.clone()), |choice: Choice, (open, fork)| {
        fork.set(choice.fork().map(|level| level.0));
        open.emit(Request::Play(choice));
    });
    let services = use_services();
    let on_close = use_callback(request.setter(), move |(), request| {
        features::forget_link(&services);
        request.set(None);
    });

    let map = use_map(&source.stored, &on_choose);
    {
        let on_slots = on_slots.clone();
        let wanted = if request.is_some() { Some(None) } else { (*others).clone() };
        use_effect_with((wanted, map.slots.clone()), move |(wanted, map)| {
            let Some(wanted) = wanted.clone() else { return };
            on_slots.emit(wanted.map(|slots| {
                let ((buttons, ground), opens_at) = ((**map).clone(), Cell::new(fork.take()));
                Slots { map: Some(Rc::new(MapSlots { buttons, ground, opens_at })), ..slots }
            }));
        });
    }
    let on_slots = use_callback(others.setter(), |slots, others| others.set(Some(slots)));
    html! {
        if let Some(request) = (*request).clone() {
            <OnDemand<PageProps>
                load={(|| Box::pin(load_page())) as Load<_>}
                props={PageProps { request, on_choose, on_close: on_close.clone() }}
                {on_close}
            />
        } else {
            {features::view(FeaturesProps { source: source.clone(), on_slots }, props.load_screens)}
            {map.dialog}
            if map.has_quests_near {
                <FetchAhead />
            }
        }
    }
}

/// So that a quest opens with no network.
#[component]
fn FetchAhead() -> Html {
    use_lazy(|| Box::pin(load_page()), false);
    html! {}
}
