//! A quest or an event that is played for its reward. The trail's own reducer runs unseen, to settle it.

use super::attempt::Attempt;
use super::state::Supplies;
use crate::components::sync::SyncProps;
use crate::components::use_sync::use_sync;
use crate::components::{Backdrop, Button, Game, Icon, Look, Modal};
use crate::games::trail::choice::{Choice, Unavailable};
use crate::games::trail::state::Model as Trail;
use crate::platform::runtime::spawn;
use crate::shell::context::use_text;
use crate::shell::save::SavedGame;
use crate::shell::use_game::{Source, use_game};
use arcade_rules::trail::PowerUp;
use arcade_rules::trail::quest::{QuestId, QuestRound};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct QuestPageProps {
    pub choice: Choice,
    /// Makes a result's Share button.
    pub share: Callback<Rc<QuestRound>, Html>,
    pub on_choose: Callback<Choice>,
    pub on_close: Callback<()>,
}

#[component]
pub fn QuestPage(QuestPageProps { choice, share, on_choose, on_close }: &QuestPageProps) -> Html {
    let source = use_memo((), |()| Source::new(None, Box::new(Trail::open)));
    let (trail, dispatch) = use_game(&source);
    let stored = source.stored.clone();
    let sync = use_sync(&*trail, SyncProps { stored, dispatch: dispatch.clone(), is_seen: false });
    let (fetched, fetches, tries) = (use_state(|| None), use_state(|| 0), use_state(|| 0));
    {
        let (choice, fetched) = (choice.clone(), fetched.setter());
        let is_open = choice.is_open(trail.progress(), trail.today());
        use_effect_with(*fetches, move |_| {
            fetched.set(None);
            spawn(async move {
                fetched.set(Some(if is_open {
                    choice.fetch().await.map(Rc::new)
                } else {
                    Err(Unavailable::Closed)
                }));
            });
        });
    }
    let quest = match (*fetched).clone() {
        Some(Ok(quest)) => quest,
        other => {
            let on_retry = move |()| fetches.set(*fetches + 1);
            return html! { <><Waiting failure={other.and_then(Result::err)} {on_retry} {on_close} />{sync}</> };
        }
    };

    let power_ups = PowerUp::ALL.map(|power_up| trail.stock(power_up));
    let supplies = Supplies { power_ups, diamonds: Some(trail.progress().diamonds()) };
    let next = QuestId::of_level(quest.id).and_then(|id| QuestId::new(id.number() + 1));
    let next = next.filter(|&id| {
        trail.progress().is_quest_open(id) && trail.progress().quest_stars(id.level()) == 0
    });
    let key = *tries;
    html! {
        <>
            <Attempt
                {key}
                is_first={key == 0}
                choice={choice.clone()}
                {quest}
                {supplies}
                trail={dispatch}
                {share}
                on_next={next.map(|id| on_choose.reform(move |()| Choice::Quest(id)))}
                on_retry={move |()| tries.set(key + 1)}
                {on_close}
            />
            {sync}
        </>
    }
}

#[derive(PartialEq, Properties)]
struct WaitingProps {
    failure: Option<Unavailable>,
    on_retry: Callback<()>,
    on_close: Callback<()>,
}

#[component]
fn Waiting(WaitingProps { failure, on_retry, on_close }: &WaitingProps) -> Html {
    let text = use_text();
    let message = failure.map(|failure| match failure {
        Unavailable::Offline => "trail.pack_failed",
        Unavailable::Damaged => "trail.quest.damaged",
        Unavailable::Closed => "trail.quest.closed",
    });
    let title = text.get(if failure.is_some() { "trail.name" } else { "boot.loading" });
    html! {
        <>
            <Backdrop game={Trail::NAME} />
            <Modal test_id="quest-waiting" {title} {on_close}>
                if let Some(message) = message {
                    <p role="alert">{text.get(message)}</p>
                } else {
                    <i class="spinner" />
                }
                if *failure == Some(Unavailable::Offline) {
                    <Button look={Look::Main} label={text.get("boot.retry")} icon={Icon::AGAIN} test_id="retry" onclick={on_retry} />
                }
                <Button label={text.get("trail.menu")} test_id="close" onclick={on_close} />
            </Modal>
        </>
    }
}
