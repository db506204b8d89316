use super::bar::SideBar;
use super::result::{Daily, SideResult};
use super::tries::{open, record};
use crate::components::featured::Featured;
use crate::components::{GameCanvas, Slots};
use crate::features::challenge::ShareRound;
use crate::features::journal::{JournalStore, use_journal};
use crate::features::phase::{Phase, use_decided, use_phase};
use crate::features::replay::Recording;
use crate::features::side_round::SideRound;
use crate::shell::context::{use_back, use_player, use_services, use_text};
use crate::shell::focus::Layer;
use arcade_rules::daily::Date;
use arcade_rules::share::Shared;
use arcade_rules::{Outcome, Rules};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties)]
pub struct SidePlayProps<G: Featured> {
    pub round: Rc<SideRound<G::Rules>>,
    pub store: Rc<JournalStore>,
    pub on_watch: Callback<Recording<G::Rules>>,
    /// Leads to a date's start screen.
    pub on_daily: Callback<Date>,
    pub on_close: Callback<()>,
    /// Given by [`SidePlay`] to each try.
    #[prop_or_default]
    pub on_again: Callback<()>,
}

impl<G: Featured> PartialEq for SidePlayProps<G> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.round, &other.round)
    }
}

/// Mounts the game afresh for each try.
#[component]
pub fn SidePlay<G: Featured>(props: &SidePlayProps<G>) -> Html {
    let tries = use_state(|| 0);
    let key = *tries;
    html! {
        <>
            <Try<G>
                {key}
                round={props.round.clone()}
                store={props.store.clone()}
                on_watch={&props.on_watch}
                on_daily={&props.on_daily}
                on_close={&props.on_close}
                on_again={move |()| tries.set(key + 1)}
            />
        </>
    }
}

#[component]
fn Try<G: Featured>(props: &SidePlayProps<G>) -> Html {
    let (text, services, player) = (use_text(), use_services(), use_player());
    let (side, journal) = (&props.round, use_journal(&props.store));
    let opened = use_memo((), |()| open::<G>(side, &journal, &services, player.as_deref()));
    let (source, resumes, began) = (opened.source.clone(), opened.resumes, opened.place.began);
    let (store, place) = (props.store.clone(), opened.place.clone());
    use_effect_with((), move |()| store.update(move |journal| journal.places.take(place.clone())));
    let phase = use_phase(&source.stored);
    let rivals_scores = use_memo((), |()| side.rival.as_ref().map(|rival| rival.scores_by_turn()));
    use_back(Layer::Board, Some(props.on_close.clone()));

    let has_begun = !matches!(phase, Phase::Opening | Phase::NoRound | Phase::Playing(0));
    let (date, store) = (side.date, props.store.clone());
    use_effect_with(has_begun, move |&has_begun| {
        if let Some(date) = date.filter(|_| has_begun && !resumes) {
            store.update(move |journal| journal.begin_try(G::NAME, date));
        }
    });
    // Another tab may have put another round in the same save.
    let is_finished = |round: &Rc<G::Rules>| {
        round.summary().outcome != Some(Outcome::Quit) && side.is_played_by(round)
    };
    let finished = use_decided(&source.stored).filter(is_finished);
    let (store, played) = (props.store.clone(), side.clone());
    use_effect_with(finished.clone(), move |finished| {
        finished.iter().for_each(|round| record::<G>(&store, &played, round, began));
    });
    let ended = finished.filter(|_| matches!(phase, Phase::Ended(_)));
    let has_left = match &phase {
        Phase::Ended(round) => !is_finished(round),
        phase => *phase == Phase::NoRound,
    };
    let on_close = props.on_close.clone();
    use_effect_with(has_left, move |&has_left| {
        if has_left {
            on_close.emit(());
        }
    });

    let entry = side.date.map(|date| journal.entry(G::NAME, date));
    let try_number =
        entry.as_ref().map_or(0, |entry| entry.tries + u32::from(!has_begun && !resumes));
    let turn = if let Phase::Playing(turn) = phase { turn as usize } else { usize::MAX };
    let rival = (*rivals_scores)
        .as_ref()
        .and_then(|scores| Some((*scores.get(turn).or(scores.last())?, *scores.last()?)));
    let kind = G::describe(&side.opening, &text);
    let round = html! { <SideBar date={side.date} {kind} {try_number} {rival} /> };
    let watch = |key, round: Rc<G::Rules>| {
        let whose = text.get(key);
        props.on_watch.reform(move |()| Recording::new(whose.clone(), round.clone()))
    };
    let debrief = |round: &Rc<G::Rules>| {
        let recording = Recording::new(text.get("replay.yours"), round.clone());
        G::debrief(
            round,
            props.on_watch.reform(move |from| Recording { from, ..recording.clone() }),
        )
    };
    html! {
        <>
            <GameCanvas<G> {source} slots={Slots { round, ..Slots::default() }} />
            if let Some(round) = ended {
                <SideResult
                    ending={G::ending(&round, &text)}
                    score={round.summary().score}
                    is_won={matches!(round.summary().outcome, Some(Outcome::Cleared | Outcome::Survived))}
                    daily={side.date.map(|date| Daily { game: G::NAME, date, is_on_time: date == began })}
                    rival={side.rival.clone().map(|rival| (rival.summary().score, watch("replay.theirs", rival)))}
                    store={props.store.clone()}
                    on_watch={watch("replay.yours", round.clone())}
                    debrief={debrief(&round)}
                    on_again={&props.on_again}
                    on_daily={props.on_daily.reform(move |()| date.unwrap_or(began))}
                    on_close={&props.on_close}
                >
                    <ShareRound<G::Rules>
                        {round}
                        {date}
                        store={props.store.clone()}
                        label={if side.rival.is_some() { "share.send_back" } else { "share.button" }}
                    />
                </SideResult>
            }
        </>
    }
}
