use super::client::{failure, use_change};
use crate::components::sheet::Sheet;
use crate::components::{Button, Look};
use crate::shell::context::use_text;
use crate::shell::outbox::Request;
use arcade_protocol::groups::Groups;
use yew::prelude::*;

/// A change that cannot be taken back.
#[derive(Clone, PartialEq)]
pub struct Question {
    /// Also the words on its button.
    pub title: String,
    pub warning: String,
    pub request: Request,
}

#[derive(PartialEq, Properties)]
pub struct ConfirmProps {
    pub question: Question,
    pub on_done: Callback<Groups>,
    pub on_close: Callback<()>,
}

#[component]
pub fn Confirm(props: &ConfirmProps) -> Html {
    let (text, change) = (use_text(), use_change(props.on_done.clone()));
    let Question { title, warning, request } = props.question.clone();
    html! {
        <Sheet test_id="group-question" title={title.clone()} on_close={&props.on_close}>
            <p>{warning}</p>
            <Button look={Look::Main} label={text.get("group.cancel")} test_id="cancel" onclick={&props.on_close} />
            <Button label={title} test_id="confirm" onclick={change.send.reform(move |()| request.clone())}>
                if change.is_busy {
                    <i class="spinner" />
                }
            </Button>
            {change.failure.map(|code| failure(&text, &code))}
        </Sheet>
    }
}
