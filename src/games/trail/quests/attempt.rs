//! One round of a quest, which is settled in the trail's save.

use super::narration::still_to_go;
use super::screens::Shop;
use super::state::{Model, Supplies};
use crate::components::{Button, GameCanvas, Icon, Look, Slots};
use crate::games::trail::choice::Choice;
use crate::games::trail::components::dialogs::RoundResult;
use crate::games::trail::state::{Action as TrailAction, Model as Trail, Settled, Transaction};
use crate::shell::context::{use_back, use_player, use_text};
use crate::shell::dispatch::Dispatch;
use crate::shell::focus::Layer;
use crate::shell::save::owned_name;
use crate::shell::state::{GameState, Shell};
use crate::shell::use_game::{Source, use_selected};
use arcade_rules::trail::PowerUp;
use arcade_rules::trail::quest::{Quest, QuestRound};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct AttemptProps {
    pub is_first: bool,
    pub choice: Choice,
    pub quest: Rc<Quest>,
    pub supplies: Supplies,
    pub trail: Dispatch<Trail>,
    pub share: Callback<Rc<QuestRound>, Html>,
    pub on_next: Option<Callback<()>>,
    pub on_retry: Callback<()>,
    pub on_close: Callback<()>,
}

#[component]
pub fn Attempt(props: &AttemptProps) -> Html {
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

/// Whether `saved` can be resumed. Not if the power-ups that it used have since been spent on the
/// trail, since a win would then pay nothing.
fn can_go_on(saved: &QuestRound, quest: &Quest, supplies: Supplies) -> bool {
    let is_covered =
        |power_up: PowerUp| saved.plain().used(power_up) <= supplies.power_ups[power_up as usize];
    saved.quest() == quest
        && saved.plain().outcome().is_none()
        && PowerUp::ALL.into_iter().all(is_covered)
}
