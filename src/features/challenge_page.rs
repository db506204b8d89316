//! Challenges for a game's second set of rules, which has no daily rounds or groups.

use super::achievements::with_common;
use super::address;
use super::challenge::{BadLink, ChallengeScreen, message_for};
use super::journal::use_journal_store;
use super::replay::{Recording, Replay};
use super::side_play::SidePlay;
use crate::components::Backdrop;
use crate::components::featured::Featured;
use crate::platform::host::HostEvent;
use crate::shell::context::use_services;
use arcade_rules::share::Challenge;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ChallengePageProps {
    pub fragment: String,
    pub on_close: Callback<()>,
}

/// Has the page to itself.
#[component]
pub fn ChallengePage<G: Featured>(props: &ChallengePageProps) -> Html {
    let (services, store) = (use_services(), use_journal_store(|| with_common(G::ACHIEVEMENTS)));
    let rival = use_memo((), |()| {
        Challenge::from_fragment(&props.fragment).map(|challenge| Rc::new(challenge.round))
    });
    let (side, watched) = (use_state(|| None), use_state(|| None::<Recording<G::Rules>>));
    // The host scrolls to its frame, which may be far down the page that the link led to.
    use_effect_with((), move |()| services.tell_host(HostEvent::new("playing")));

    let on_play = use_callback(side.setter(), |round, side| side.set(Some(Rc::new(round))));
    let on_watch = use_callback(watched.setter(), |replay, watched| watched.set(Some(replay)));
    let on_watched = use_callback(watched.setter(), |(), watched| watched.set(None));
    let on_daily = use_callback(props.on_close.clone(), |date, on_close| {
        on_close.emit(());
        address::ask_for_date(date);
    });
    let on_close = &props.on_close;
    html! {
        <div class="fill">
            if let Some(round) = (*side).clone() {
                <SidePlay<G> {round} {store} {on_watch} {on_daily} {on_close} />
            } else {
                <Backdrop game={G::NAME} />
                {match (*rival).clone() {
                    Ok(rival) => html! { <ChallengeScreen<G> {rival} date={None} {on_play} {on_watch} {on_close} /> },
                    Err(error) => html! { <BadLink message={message_for(error)} {on_close} /> },
                }}
            }
            if let Some(Recording { title, round, from }) = (*watched).clone() {
                <Replay<G> {title} {round} {from} on_close={on_watched} />
            }
        </div>
    }
}
