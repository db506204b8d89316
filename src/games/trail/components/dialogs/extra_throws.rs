use crate::components::{Button, Look, Modal, halves};
use crate::games::trail::components::pieces;
use crate::games::trail::components::prompts::question;
use crate::games::trail::state::{Action, Model};
use crate::shell::context::use_text;
use crate::shell::dispatch::use_dispatch;
use arcade_rules::trail::{Command, EXTRA_THROWS, PowerUp};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ExtraThrowsPromptProps {
    /// The throws have run out. Otherwise the player has reached for more sooner.
    pub is_last_chance: bool,
    pub bubbles: u32,
    pub stock: u32,
}

#[component]
pub fn ExtraThrowsPrompt(props: &ExtraThrowsPromptProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch::<Model>());
    let (title, label, decline) = match props.is_last_chance {
        true => ("trail.over.lost", "trail.give_up", Action::Play(Command::GiveUp)),
        false => ("trail.power_up.extra-throws", "trail.not_now", Action::Close),
    };
    // A stray Escape must not lose the round.
    let on_close = (!props.is_last_chance).then(|| dispatch.on(Action::Close));
    let about = question(
        pieces::power_up(PowerUp::ExtraThrows),
        text.count("trail.say.left", props.bubbles),
    );
    let answers = html! {
        <>
            <Button
                look={Look::Main}
                label={text.count("trail.use_throws", EXTRA_THROWS)}
                detail={text.count("trail.owned", props.stock)}
                test_id="use-extra-throws"
                onclick={dispatch.on(Action::Play(Command::ExtraThrows))}
            />
            <Button label={text.get(label)} test_id="decline" onclick={dispatch.on(decline)} />
        </>
    };
    html! { <Modal test_id="offer" title={text.get(title)} {on_close}>{halves(about, answers)}</Modal> }
}
