//! The features' own screens, of which one is open at a time. A replay may be over it.

use super::address::{self, Request};
use super::challenge::{BadLink, ChallengeScreen, message_for, use_confirmed_date};
use super::daily::{self, DailyScreen};
use super::groups::{GroupsDialog, MemberRound};
use super::hooks::set_to;
use super::journal::JournalStore;
use super::replay::{Recording, Replay};
use super::side_play::SidePlay;
use super::side_round::SideRound;
use crate::components::Backdrop;
use crate::components::featured::Featured;
use crate::platform::host::HostEvent;
use crate::platform::page;
use crate::platform::runtime::spawn;
use crate::shell::context::{use_services, use_text};
use crate::shell::today::today;
use arcade_rules::daily::{Daily, Date};
use arcade_rules::share::{Challenge, Shared, read_invite};
use std::rc::Rc;
use yew::prelude::*;

pub struct ScreenProps<G: Featured> {
    pub(super) request: Request<G::Rules>,
    pub(super) store: Rc<JournalStore>,
    /// The player's own game is closed.
    pub(super) has_page: bool,
    pub(super) on_take_page: Callback<()>,
    pub(super) on_close: Callback<()>,
}

impl<G: Featured> Clone for ScreenProps<G> {
    fn clone(&self) -> Self {
        let Self { request, store, has_page, on_take_page, on_close } = self;
        Self {
            request: request.clone(),
            store: store.clone(),
            has_page: *has_page,
            on_take_page: on_take_page.clone(),
            on_close: on_close.clone(),
        }
    }
}

impl<G: Featured> PartialEq for ScreenProps<G> {
    fn eq(&self, other: &Self) -> bool {
        self.request == other.request && self.has_page == other.has_page
    }
}

/// `games` are all of the arcade's, which a group has tables for.
pub fn screen<G: Featured<Rules: Daily>>(asked: ScreenProps<G>, games: Vec<&'static str>) -> Html {
    // Another link starts afresh.
    let key = if let Request::Fragment(fragment) = &asked.request {
        fragment.clone()
    } else {
        String::new()
    };
    html! { <><Screens<G> {key} {asked} {games} /></> }
}

#[derive(Properties)]
struct Props<G: Featured> {
    asked: ScreenProps<G>,
    games: Vec<&'static str>,
}

impl<G: Featured> PartialEq for Props<G> {
    fn eq(&self, other: &Self) -> bool {
        self.asked == other.asked
    }
}

enum Screen<R> {
    Daily {
        date: Date,
        starts_at_once: bool,
    },
    Challenge(Rc<Challenge<R>>),
    /// With the key of its message.
    BadLink(&'static str),
    Groups {
        invitation: Option<String>,
    },
    Side(Rc<SideRound<R>>),
    ReplayOnly,
}

impl<R: Shared> Screen<R> {
    fn of(request: &Request<R>) -> Self {
        match request {
            &Request::Daily(date) => Self::Daily { date, starts_at_once: false },
            Request::PlayDaily => Self::Daily { date: today(), starts_at_once: true },
            Request::BadDate => Self::BadLink("challenge.bad_date"),
            Request::Watch(..) => Self::ReplayOnly,
            Request::Fragment(fragment) => match read_invite(R::NAME, fragment) {
                Some(code) => Self::Groups { invitation: Some(code.into()) },
                None => match Challenge::from_fragment(fragment) {
                    Ok(challenge) => Self::Challenge(Rc::new(challenge)),
                    Err(error) => Self::BadLink(message_for(error)),
                },
            },
        }
    }
}

#[component]
fn Screens<G: Featured<Rules: Daily>>(props: &Props<G>) -> Html {
    let ScreenProps { request, store, has_page, on_take_page, on_close } = props.asked.clone();
    let (text, services) = (use_text(), use_services());
    let screen = use_state(|| Screen::of(&request));
    let challenge = if let Screen::Challenge(one) = &*screen { Some(one.clone()) } else { None };
    let date = use_confirmed_date(challenge);
    let watched = use_state(|| match &request {
        Request::Watch(round, from) => Some(Recording {
            from: *from,
            ..Recording::new(text.get("replay.yours"), round.clone())
        }),
        _ => None,
    });
    {
        let (services, is_link) = (services.clone(), matches!(request, Request::Fragment(_)));
        // The host scrolls to its frame, which may be far down the page that the link led to.
        use_effect_with((), move |()| {
            if is_link {
                services.tell_host(HostEvent::new("playing"));
            }
        });
    }
    let on_watch =
        use_callback(watched.setter(), |recording, watched| watched.set(Some(recording)));
    let on_play = use_callback(screen.setter(), move |round, screen| {
        on_take_page.emit(());
        screen.set(Screen::Side(Rc::new(round)));
    });
    let on_daily = use_callback(screen.setter(), |date, screen| {
        screen.set(Screen::Daily { date, starts_at_once: false });
    });
    let on_groups =
        use_callback(screen.setter(), |(), screen| screen.set(Screen::Groups { invitation: None }));
    let notices = services.notices.clone();
    let on_members_round =
        use_callback(on_watch.clone(), move |MemberRound { name, date, moves }, on_watch| {
            let (on_watch, notices) = (on_watch.clone(), notices.clone());
            spawn(async move {
                match daily::deal::<G::Rules>(date)
                    .await
                    .and_then(|round| round.finished_by(&moves))
                {
                    Some(round) => on_watch.emit(Recording::new(name, Rc::new(round))),
                    None => notices.raise("notice.replay_failed"),
                }
            });
        });

    let on_replay_closed = match *screen {
        Screen::ReplayOnly => on_close.clone(),
        _ => set_to(&watched, None),
    };
    let dialog = match &*screen {
        &Screen::Daily { date, starts_at_once } => html! {
            <DailyScreen<G> {date} {starts_at_once} {store} {on_play} {on_groups} {on_close} />
        },
        Screen::Challenge(challenge) => html! {
            <ChallengeScreen<G> rival={Rc::new(challenge.round.clone())} {date} {on_play} {on_watch} {on_close} />
        },
        &Screen::BadLink(message) => html! { <BadLink {message} {on_close} /> },
        Screen::Groups { invitation } => html! {
            <GroupsDialog
                game={G::NAME}
                games={if page::is_embed() { vec![G::NAME] } else { props.games.clone() }}
                invitation={invitation.clone()}
                on_watch={on_members_round}
                on_close={on_daily.reform(move |()| {
                    address::forget(&services);
                    today()
                })}
            />
        },
        Screen::Side(round) => html! {
            <SidePlay<G> round={round.clone()} {store} {on_watch} {on_daily} {on_close} />
        },
        Screen::ReplayOnly => html! {},
    };
    let has_backdrop = has_page && !matches!(*screen, Screen::Side(_));
    html! {
        <div class={classes!(has_page.then_some("fill"))}>
            if has_backdrop {
                <Backdrop game={G::NAME} />
            }
            {dialog}
            if let Some(Recording { title, round, from }) = (*watched).clone() {
                <Replay<G> {title} {round} {from} on_close={on_replay_closed} />
            }
        </div>
    }
}
