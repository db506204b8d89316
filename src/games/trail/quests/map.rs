//! What the quests put on the trail's map: the side paths, the events, and the way to the editor.

use super::narration::goal_name;
use super::pictures::badge;
use crate::components::{Button, Icon, Look, Modal};
use crate::games::trail::choice::{Choice, events};
use crate::games::trail::components::pieces::piece;
use crate::games::trail::save::Profile;
use crate::games::trail::scene::quest::sheet::FILE;
use crate::games::trail::scene::sheet::{DIAMOND, TROPHY};
use crate::games::trail::state::Model;
use crate::platform::{http, page};
use crate::shell::context::use_text;
use crate::shell::use_game::{Stored, use_selected};
use arcade_protocol::config::EventConfig;
use arcade_rules::trail::quest::QuestId;
use std::rc::Rc;
use stylist::{StyleSource, css};
use yew::prelude::*;

const PENCIL: Icon = Icon("M4 20l1-5L16 4l4 4L9 19zM13 7l4 4");
/// A quest's files are fetched when it is this few levels away.
const LEVELS_AHEAD: u32 = 4;
/// Where a side path's three quests are, as the trail's own stops are placed.
const PLACES: [&str; 3] = ["--x:10.5;--y:3.55", "--x:14;--y:4.55", "--x:8.5;--y:5.6"];
/// Through those, from the stop of level 14. It is in tenths of an em, from the stretch's top middle.
const SIDE_PATH: &str = "M10 325Q40 320 52 297T70 247 42 195";

pub struct Map {
    /// Its buttons, and what gives a stretch its side path.
    pub slots: Rc<(Html, Callback<u32, Html>)>,
    pub dialog: Html,
    pub has_quests_near: bool,
}

#[hook]
pub fn use_map(stored: &Rc<Stored<Model>>, on_choose: &Callback<Choice>) -> Map {
    let standing = use_selected(stored, |model| (model.shell.save.profile.clone(), model.today()));
    let profile = standing.as_ref().map(|(profile, _)| profile.clone()).unwrap_or_default();
    let is_on = |event: &&EventConfig| {
        standing.as_ref().is_some_and(|(_, today)| event.days().contains(today))
    };
    let open: Rc<[EventConfig]> = events().iter().filter(is_on).cloned().collect();
    let shows_list = use_state_eq(|| false);
    let on_list = use_callback(shows_list.setter(), |shows, shows_list| shows_list.set(shows));
    let on_choose =
        use_callback((on_choose.clone(), on_list.clone()), |choice, (on_choose, on_list)| {
            on_list.emit(false);
            on_choose.emit(choice);
        });

    let reach = profile.progress.levels_won() + LEVELS_AHEAD;
    let nearest = QuestId::all().take_while(|id| id.opened_by().0 <= reach).last();
    use_memo(nearest.map(QuestId::file), |pack| {
        http::keep_for_offline(vec![pack.clone()?, format!("trail/{FILE}")])
    });

    let slots = use_memo((profile.clone(), open.clone()), |(profile, open)| {
        let (profile, on_choose) = (profile.clone(), on_choose.clone());
        let buttons = html! {
            <MapButtons events={open.clone()} profile={profile.clone()} on_choose={&on_choose} on_list={on_list.reform(|()| true)} />
        };
        let ground = move |stretch| html! { <SidePath {stretch} profile={profile.clone()} on_choose={&on_choose} /> };
        (buttons, Callback::from(ground))
    });
    let dialog = html! {
        if *shows_list {
            <EventList events={open} {profile} {on_choose} on_close={on_list.reform(|()| false)} />
        }
    };
    Map { slots, dialog, has_quests_near: nearest.is_some() }
}

#[derive(PartialEq, Properties)]
struct SidePathProps {
    stretch: u32,
    profile: Rc<Profile>,
    on_choose: Callback<Choice>,
}

#[component]
fn SidePath(props: &SidePathProps) -> Html {
    let (text, progress) = (use_text(), &props.profile.progress);
    let mut quests = QuestId::all()
        .filter(|id| id.opened_by().0 / LEVELS_PER_STRETCH == props.stretch)
        .peekable();
    if quests.peek().is_none() {
        return html! {};
    }
    let stop = |id: QuestId| {
        let (stars, is_open) = (progress.quest_stars(id.level()), progress.is_quest_open(id));
        let name = quest_name(&text, id);
        let state = match is_open {
            true => text.count("trail.stars", u32::from(stars)),
            false => text.count("trail.quest.opens_after", id.opened_by().0),
        };
        html! {
            <button
                key={id.number()}
                class={classes!("stop", id.objective().boss().map(|_| "boss"))}
                style={PLACES[id.place() as usize]}
                aria-label={text.fill("trail.stop", &[("level", &name), ("state", &state)])}
                data-testid="quest"
                data-stars={(stars > 0).then(|| stars.to_string())}
                disabled={!is_open}
                onclick={props.on_choose.reform(move |_| Choice::Quest(id))}
            >
                <span>{badge(id.objective())}</span>
            </button>
        }
    };
    html! {
        <div class={classes!(path_style())}>
            <svg viewBox="0 0 100 500" aria-hidden="true"><path d={SIDE_PATH} /><path d={SIDE_PATH} /></svg>
            <>{for quests.map(stop)}</>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct MapButtonsProps {
    events: Rc<[EventConfig]>,
    profile: Rc<Profile>,
    on_choose: Callback<Choice>,
    on_list: Callback<()>,
}

#[component]
fn MapButtons(props: &MapButtonsProps) -> Html {
    let text = use_text();
    html! {
        <div class={classes!(buttons_style())}>
            if !page::is_embed() {
                <a class="button round" href={page::link_to("trail/editor/", &text.language())} aria-label={text.get("trail-editor.name")} data-testid="editor">
                    {PENCIL.view()}
                </a>
            }
            if let [event] = &*props.events {
                <EventButton event={event.clone()} profile={props.profile.clone()} on_choose={&props.on_choose} />
            } else if !props.events.is_empty() {
                <Button look={Look::Gold} label={text.get("trail.quest.events")} test_id="events" onclick={&props.on_list}>
                    {piece(TROPHY)}
                </Button>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct EventButtonProps {
    event: EventConfig,
    profile: Rc<Profile>,
    on_choose: Callback<Choice>,
}

#[component]
fn EventButton(EventButtonProps { event, profile, on_choose }: &EventButtonProps) -> Html {
    let (text, progress, choice) = (use_text(), &profile.progress, Choice::from(event));
    let is_due = !progress.is_quest_paid(event.level()) && event.diamonds().0 > 0;
    let detail = match is_due {
        true => text.count("trail.diamonds", event.diamonds().0),
        false => text.count("trail.stars", u32::from(progress.quest_stars(event.level()))),
    };
    html! {
        <Button
            look={if is_due { Look::Gold } else { Look::Plain }}
            label={event.title.clone()}
            {detail}
            test_id="event"
            onclick={on_choose.reform(move |()| choice.clone())}
        >
            {piece(if is_due { DIAMOND } else { TROPHY })}
        </Button>
    }
}

#[derive(PartialEq, Properties)]
struct EventListProps {
    events: Rc<[EventConfig]>,
    profile: Rc<Profile>,
    on_choose: Callback<Choice>,
    on_close: Callback<()>,
}

#[component]
fn EventList(EventListProps { events, profile, on_choose, on_close }: &EventListProps) -> Html {
    let text = use_text();
    html! {
        <div class="trail">
            <Modal test_id="event-list" title={text.get("trail.quest.events")} {on_close}>
                for event in events.iter() {
                    <EventButton key={event.id.clone()} event={event.clone()} profile={profile.clone()} {on_choose} />
                }
                <Button label={text.get("dialog.close")} test_id="close" onclick={on_close} />
            </Modal>
        </div>
    }
}

fn path_style() -> StyleSource {
    css!(
        r#"
        & > svg {
          position: absolute;
          top: 0;
          left: 50%;
          width: 10em;
          height: 50em;
          fill: none;
          stroke: #c98a48;
          stroke-linecap: round;
          stroke-width: 15;
        }

        path + path {
          stroke: #fff2d2;
          stroke-width: 11;
        }

        & > button.stop.stop {
          border-radius: 0.9em;
          background: radial-gradient(#8f5fd0, #4a2a80);
        }

        & > button.stop.stop.boss {
          background: radial-gradient(#ff8a5c, #b3203c);
        }

        & > button.stop.stop.stop:disabled {
          background: #d5ccdc;
        }

        .stop > span {
          position: absolute;
          top: 50%;
          left: 50%;
          font-size: 2.9em;
          transform: translate(-50%, -50%);
        }

        .boss > span {
          font-size: 3.3em;
          transform: translate(-50%, -42%);
        }

        .stop:disabled > span {
          opacity: 0.6;
          filter: grayscale(1);
        }
        "#
    )
}

fn buttons_style() -> StyleSource {
    css!(
        r#"
        display: flex;
        align-items: flex-end;
        min-width: 0;
        animation: fade-in 0.2s;

        & > .button {
          margin-right: calc(0.4 * var(--u));
        }

        & > a.button > .icon {
          margin: 0;
          stroke-width: 2.4;
        }

        & > button.button {
          max-width: calc(13 * var(--u));
          padding: calc(0.1 * var(--u)) calc(0.6 * var(--u)) calc(0.35 * var(--u)) calc(0.2 * var(--u));
          font-size: 0.9rem;
          text-align: left;
        }
        "#
    )
}
