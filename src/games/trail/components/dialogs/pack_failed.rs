use crate::components::{Button, Icon, Look, Modal, halves};
use crate::games::trail::components::prompts::question;
use crate::games::trail::state::{Action, Model};
use crate::shell::context::use_text;
use crate::shell::dispatch::use_dispatch;
use arcade_rules::trail::LevelId;
use yew::prelude::*;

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
