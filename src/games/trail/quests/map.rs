//! What the quests put on the trail's map: the side paths, the events, and the way to the editor.

use super::events::{EventButton, EventList};
use super::side_path::SidePath;
use crate::components::{Button, Icon, Look};
use crate::games::trail::choice::{Choice, events};
use crate::games::trail::components::pieces::piece;
use crate::games::trail::save::Profile;
use crate::games::trail::scene::quest::sheet::FILE;
use crate::games::trail::scene::sheet::TROPHY;
use crate::games::trail::state::Model;
use crate::platform::{http, page};
use crate::shell::context::use_text;
use crate::shell::use_game::{Stored, use_selected};
use arcade_protocol::config::EventConfig;
use arcade_rules::trail::quest::QuestId;
use std::rc::Rc;
use stylist::{StyleSource, css};
use yew::prelude::*;

/// A newcomer has enough to learn. The editor's address works from the start.
const LEVELS_BEFORE_EDITOR: u32 = 5;
const PENCIL: Icon = Icon("M4 20l1-5L16 4l4 4L9 19zM13 7l4 4");
/// A quest's files are fetched when it is this few levels away.
const LEVELS_AHEAD: u32 = 4;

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
            if !page::is_embed() && props.profile.progress.levels_won() >= LEVELS_BEFORE_EDITOR {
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
