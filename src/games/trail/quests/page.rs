//! A quest or an event that is played for its reward. The trail's own reducer runs unseen, to settle it.

use super::narration::still_to_go;
use super::screens::Shop;
use super::state::{Model, Supplies};
use crate::components::sync::SyncProps;
use crate::components::use_sync::use_sync;
use crate::components::{Backdrop, Button, Game, GameCanvas, Icon, Look, Modal, Slots};
use crate::games::trail::choice::{Choice, Unavailable};
use crate::games::trail::components::dialogs::RoundResult;
use crate::games::trail::state::{Action as TrailAction, Model as Trail, Settled, Transaction};
use crate::platform::runtime::spawn;
use crate::shell::context::{use_back, use_player, use_text};
use crate::shell::dispatch::Dispatch;
use crate::shell::focus::Layer;
use crate::shell::save::{SavedGame, owned_name};
use crate::shell::state::{GameState, Shell};
use crate::shell::use_game::{Source, use_game, use_selected};
use arcade_rules::trail::PowerUp;
use arcade_rules::trail::quest::{Quest, QuestId, QuestRound};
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
            <Try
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

#[derive(PartialEq, Properties)]
struct TryProps {
    is_first: bool,
    choice: Choice,
    quest: Rc<Quest>,
    supplies: Supplies,
    trail: Dispatch<Trail>,
    share: Callback<Rc<QuestRound>, Html>,
    on_next: Option<Callback<()>>,
    on_retry: Callback<()>,
    on_close: Callback<()>,
}

#[component]
fn Try(props: &TryProps) -> Html {
    let (text, player) = (use_text(), use_player());
    let source = use_memo((), |()| {
        let (quest, supplies, is_first) = (props.quest.clone(), props.supplies, props.is_first);
        let open = move |mut shell: Shell<Model>, _: &_| {
            if !shell.save.round.as_ref().is_some_and(|saved| can_go_on(saved, &quest, supplies)) {
                shell.set_round(Some(QuestRound::new((*quest).clone())));
            }
            Model::new(shell, supplies, is_first)
        };
        Source::new(Some(owned_name("quest", player.as_deref())), Box::new(open))
    });
    // The round is kept, and goes on when its quest is next chosen.
    use_back(Layer::Board, Some(props.on_close.clone()));

    let settled = use_state(|| None::<Settled>);
    let decided = use_selected(&source.stored, |model| {
        model.round().filter(|_| model.has_ended_here).cloned()
    });
    {
        let (trail, diamonds, settled) =
            (props.trail.clone(), props.choice.diamonds(), settled.setter());
        let id = props.quest.id;
        use_effect_with(decided.flatten(), move |decided| {
            // Another tab may have put another quest in the same save.
            if let Some(round) = decided.clone().filter(|round| round.quest().id == id) {
                let then = Callback::from(move |outcome| settled.set(Some(outcome)));
                trail.action(TrailAction::transact_then(
                    Transaction::FinishQuest(round, diamonds),
                    then,
                ));
            }
        });
    }
    let ending = use_selected(&source.stored, Model::seen_ending).flatten();
    let has_quit = use_selected(&source.stored, Model::has_quit) == Some(true);
    let is_elsewhere =
        use_selected(&source.stored, |model| model.round().map(|round| round.quest().id))
            .is_some_and(|id| id != Some(props.quest.id));
    let on_close = props.on_close.clone();
    use_effect_with((has_quit && settled.is_some()) || is_elsewhere, move |&is_over| {
        if is_over {
            on_close.emit(());
        }
    });

    let result = html! {
        if let Some(round) = ending.filter(|_| !has_quit) {
            <RoundResult
                round={Rc::new(round.plain().clone())}
                settled={settled.unwrap_or_default()}
                won_title={text.get("trail.quest.won")}
                still_to_go={still_to_go(&text, &round)}
                share={props.share.emit(round)}
                on_retry={&props.on_retry}
                on_exit={&props.on_close}
            >
                <Button
                    look={Look::Main}
                    label={text.get(if props.on_next.is_some() { "trail.quest.next" } else { "result.continue" })}
                    icon={Icon::PLAY}
                    test_id="next-level"
                    onclick={props.on_next.as_ref().unwrap_or(&props.on_close)}
                />
            </RoundResult>
        }
    };
    let shown = props.supplies.diamonds.unwrap_or_default();
    let on_buy = use_callback((props.trail.clone(), shown), |power_up, (trail, shown)| {
        trail.action(TrailAction::buy(Transaction::Buy(power_up), *shown));
    });
    html! {
        <ContextProvider<Shop> context={Shop { supplies: props.supplies, on_buy }}>
            <GameCanvas<Model> {source} slots={Slots { result, ..Slots::default() }} />
        </ContextProvider<Shop>>
    }
}

/// Not if it has used power-ups that have since been spent on the trail, for a win would pay nothing.
fn can_go_on(saved: &QuestRound, quest: &Quest, supplies: Supplies) -> bool {
    let is_covered =
        |power_up: PowerUp| saved.plain().used(power_up) <= supplies.power_ups[power_up as usize];
    saved.quest() == quest
        && saved.plain().outcome().is_none()
        && PowerUp::ALL.into_iter().all(is_covered)
}
