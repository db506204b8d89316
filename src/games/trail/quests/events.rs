//! The operator's events that are open today.

use crate::components::{Button, Look, Modal};
use crate::games::trail::choice::Choice;
use crate::games::trail::components::pieces::piece;
use crate::games::trail::save::Profile;
use crate::games::trail::scene::sheet::{DIAMOND, TROPHY};
use crate::shell::context::use_text;
use arcade_protocol::config::EventConfig;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct EventButtonProps {
    pub event: EventConfig,
    pub profile: Rc<Profile>,
    pub on_choose: Callback<Choice>,
}

#[component]
pub fn EventButton(EventButtonProps { event, profile, on_choose }: &EventButtonProps) -> Html {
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
pub struct EventListProps {
    pub events: Rc<[EventConfig]>,
    pub profile: Rc<Profile>,
    pub on_choose: Callback<Choice>,
    pub on_close: Callback<()>,
}

#[component]
pub fn EventList(EventListProps { events, profile, on_choose, on_close }: &EventListProps) -> Html {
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
