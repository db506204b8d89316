//! What questions are made of, and those that a first throw may need.

use crate::components::{Button, Icon, Look, Modal, Pause, halves};
use crate::games::trail::state::{Action, Model};
use crate::platform::text::Text;
use crate::shell::context::use_text;
use crate::shell::dispatch::{Dispatch, use_dispatch};
use crate::shell::pause::PauseChange;
use crate::shell::state::GameState;
use arcade_rules::trail::LevelId;
use yew::prelude::*;

/// A large picture, and words under it.
pub fn question(picture: Html, words: String) -> Html {
    html! { <><div class="hero">{picture}</div><p>{words}</p></> }
}

pub fn pause<G: GameState>(
    text: &Text,
    dispatch: &Dispatch<G>,
    quit: G::Action,
    help: G::Action,
) -> Html {
    html! {
        <Pause
            aside={question(html! { <i class="frog" /> }, text.get("trail.exit.warning"))}
            quit_label="trail.exit"
            quit_icon={Icon::BACK}
            on_resume={dispatch.on_pause(PauseChange::Resume)}
            on_quit={dispatch.on(quit)}
            on_help={dispatch.on(help)}
        />
    }
}

#[derive(PartialEq, Properties)]
pub struct PackFailedProps {
    pub level: LevelId,
}

#[component]
pub fn PackFailed(&PackFailedProps { level }: &PackFailedProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch::<Model>());
    let on_close = dispatch.on(Action::Close);
    let about = question(html! { <i class="frog sad" /> }, text.get("trail.pack_failed"));
    let answers = html! {
        <>
            <Button
                look={Look::Main}
                label={text.get("boot.retry")}
                icon={Icon::AGAIN}
                test_id="retry"
                onclick={dispatch.on(Action::Start(level))}
            />
            <Button label={text.get("trail.not_now")} test_id="close" onclick={&on_close} />
        </>
    };
    html! {
        <Modal test_id="pack-failed" title={text.count("trail.level", level.0)} {on_close}>
            {halves(about, answers)}
        </Modal>
    }
}
