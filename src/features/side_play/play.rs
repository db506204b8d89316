use super::bar::SideBar;
use super::result::{Daily, SideResult};
use crate::components::featured::{Count, Featured, Side};
use crate::components::{GameCanvas, Slots};
use crate::features::achievements::BEATEN;
use crate::features::challenge::ShareRound;
use crate::features::journal::{Journal, JournalStore, Place, use_journal};
use crate::features::moment::{Moment, use_decided, use_moment};
use crate::features::replay::Showing;
use crate::features::side_round::SideRound;
use crate::platform::runtime::{local_minute, utc_minute};
use crate::shell::context::{use_back, use_player, use_services, use_text};
use crate::shell::focus::Layer;
use crate::shell::save::{Save, SaveFile, owned_name};
use crate::shell::services::Services;
use crate::shell::slot::digest;
use crate::shell::state::Shell;
use crate::shell::today::today;
use crate::shell::use_game::Source;
use arcade_protocol::daily::DailyRound;
use arcade_rules::daily::Date;
use arcade_rules::share::Shared;
use arcade_rules::{Outcome, Rules};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties)]
pub struct SidePlayProps<G: Featured> {
    pub round: Rc<SideRound<G::Rules>>,
    pub store: Rc<JournalStore>,
    pub on_watch: Callback<Showing<G::Rules>>,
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
    let moment = use_moment(&source.stored);
    let rivals_scores = use_memo((), |()| side.rival.as_ref().map(|rival| rival.scores_by_turn()));
    use_back(Layer::Board, Some(props.on_close.clone()));

    let has_begun = !matches!(moment, Moment::Opening | Moment::NoRound | Moment::Playing(0));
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
    let ended = finished.filter(|_| matches!(moment, Moment::Ended(_)));
    let has_left = match &moment {
        Moment::Ended(round) => !is_finished(round),
        moment => *moment == Moment::NoRound,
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
    let turn = if let Moment::Playing(turn) = moment { turn as usize } else { usize::MAX };
    let rival = (*rivals_scores)
        .as_ref()
        .and_then(|scores| Some((*scores.get(turn).or(scores.last())?, *scores.last()?)));
    let kind = G::describe(&side.opening, &text);
    let round = html! { <SideBar date={side.date} {kind} {try_number} {rival} /> };
    let watch = |key, round: Rc<G::Rules>| {
        let whose = text.get(key);
        props.on_watch.reform(move |()| Showing::new(whose.clone(), round.clone()))
    };
    let debrief = |round: &Rc<G::Rules>| {
        let showing = Showing::new(text.get("replay.yours"), round.clone());
        G::debrief(round, props.on_watch.reform(move |from| Showing { from, ..showing.clone() }))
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

struct Opened<G: Featured> {
    source: Rc<Source<G>>,
    /// It goes on with a try that was left unfinished.
    resumes: bool,
    place: Place,
}

fn open<G: Featured>(
    side: &Rc<SideRound<G::Rules>>,
    journal: &Journal,
    services: &Services,
    player: Option<&str>,
) -> Opened<G> {
    let (today, side) = (today(), side.clone());
    let mut place = journal.places.find(G::SIDE_NAME, digest(&side.opening.opening_text()), today);
    let name = owned_name(&format!("side{}-{}", place.number, G::SIDE_NAME), player);
    let saved = SaveFile::<G>::named(&services.saves, &name).read().round;
    let resumes = saved.is_some_and(|round| {
        round.summary().outcome.is_none() && round.turn() > 0 && side.is_played_by(&round)
    });
    // A try that is begun on its day counts for it, though it ends on the next.
    if !(resumes && side.date == Some(place.began) && place.began.plus(1) == today) {
        place.began = today;
    }
    let is_first = !journal.places.has_any(G::SIDE_NAME);
    let own = Save::<G>::peek_without_round(&services.saves, player).profile;
    let open = move |mut shell: Shell<G>, services: &Services| {
        if !resumes {
            shell.set_round(Some((*side.opening).clone()));
        }
        G::open_side_round(
            shell,
            &Side { profile: &own, rival: side.rival.as_deref(), is_first },
            services,
        )
    };
    Opened { source: Rc::new(Source::new(Some(name), Box::new(open))), resumes, place }
}

/// Notes a try that was `began` on that date, and has been finished.
fn record<G: Featured>(
    store: &JournalStore,
    side: &SideRound<G::Rules>,
    round: &G::Rules,
    began: Date,
) {
    let score = round.summary().score;
    if let Some(rival) = side.rival.as_ref().filter(|rival| score > rival.summary().score) {
        let link = digest(&(rival.moves_text() + &rival.opening_text()));
        store.update(move |journal| journal.count_once(link, &[Count::Add(BEATEN, 1)]));
    }
    // Anyone can write a link to a round that is easy, so only a daily round earns more.
    let Some(date) = side.date else { return };
    store.count_round(round, G::counts_of_round(round), Vec::new());
    if date == began {
        let player = store.account.as_deref().map(Into::into);
        let sent = DailyRound { game: G::NAME.into(), date, moves: round.moves_text(), player };
        let zone = local_minute().wrapping_sub(utc_minute()) as i32;
        store.update(move |journal| journal.finish_on_time(&sent, score, zone));
    } else {
        store.update(move |journal| journal.finish_try(G::NAME, date, score));
    }
}
