use crate::components::{Button, Look, Modal, halves};
use crate::games::trail::components::pieces::piece;
use crate::games::trail::components::prompts::question;
use crate::games::trail::scene::sheet;
use crate::games::trail::state::{Action, Model};
use crate::shell::context::use_text;
use crate::shell::dispatch::use_dispatch;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct CarryPromptProps {
    pub levels: u32,
}

/// Phones are shared, so a guest's wins are never taken to be the player's.
#[component]
pub fn CarryPrompt(props: &CarryPromptProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch::<Model>());
    let on_close = dispatch.on(Action::Close);
    let about = question(piece(sheet::TROPHY), text.count("trail.carry.text", props.levels));
    let answers = html! {
        <>
            <Button
                look={Look::Main}
                label={text.get("trail.carry.take")}
                test_id="confirm"
                onclick={dispatch.on(Action::CarryGuest)}
            />
            <Button label={text.get("trail.not_now")} test_id="cancel" onclick={&on_close} />
        </>
    };
    html! { <Modal test_id="carry" title={text.get("trail.carry.title")} {on_close}>{halves(about, answers)}</Modal> }
}
