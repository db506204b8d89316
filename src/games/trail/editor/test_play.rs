use crate::components::{Button, GameCanvas, Icon, Look, Slots};
use crate::games::trail::components::dialogs::RoundResult;
use crate::games::trail::quests::{Model, Supplies, still_to_go};
use crate::games::trail::state::Settled;
use crate::shell::context::{use_back, use_player, use_text};
use crate::shell::focus::Layer;
use crate::shell::save::owned_name;
use crate::shell::state::Shell;
use crate::shell::use_game::{Source, use_selected};
use arcade_rules::trail::Outcome;
use arcade_rules::trail::quest::{Quest, QuestRound};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct TestPlayProps {
    pub quest: Rc<Quest>,
    /// Hears a win's commands.
    pub on_win: Callback<String>,
    pub on_retry: Callback<()>,
    pub on_close: Callback<()>,
}

/// One round of the level, with no power-ups, so that a win proves it.
#[component]
pub fn TestPlay(props: &TestPlayProps) -> Html {
    let (text, player) = (use_text(), use_player());
    let source = use_memo((), |()| {
        let quest = props.quest.clone();
        let open = move |mut shell: Shell<Model>, _: &_| {
            shell.set_round(Some(QuestRound::new((*quest).clone())));
            Model::new(shell, Supplies::default(), false)
        };
        Source::new(Some(owned_name("draft-round", player.as_deref())), Box::new(open))
    });
    use_back(Layer::Board, Some(props.on_close.clone()));
    let ending = use_selected(&source.stored, Model::seen_ending).flatten();
    let has_quit = use_selected(&source.stored, Model::has_quit) == Some(true);
    let (on_win, on_close) = (props.on_win.clone(), props.on_close.clone());
    use_effect_with((ending.clone(), has_quit), move |(ending, has_quit)| {
        match ending.as_deref().map(QuestRound::plain) {
            _ if *has_quit => on_close.emit(()),
            Some(round) if matches!(round.outcome(), Some(Outcome::Won { .. })) => {
                on_win.emit(round.commands_text());
            }
            _ => {}
        }
    });
    let result = html! {
        if let Some(round) = ending.filter(|_| !has_quit) {
            <RoundResult
                round={Rc::new(round.plain().clone())}
                settled={Settled::default()}
                won_title={text.get("trail.editor.won")}
                still_to_go={still_to_go(&text, &round)}
                share={html! {}}
                exit_label="trail.editor.edit"
                on_retry={&props.on_retry}
                on_exit={&props.on_close}
            >
                <Button look={Look::Main} label={text.get("result.continue")} icon={Icon::CHECK} test_id="next-level" onclick={&props.on_close} />
            </RoundResult>
        }
    };
    html! { <GameCanvas<Model> {source} slots={Slots { result, ..Slots::default() }} /> }
}
