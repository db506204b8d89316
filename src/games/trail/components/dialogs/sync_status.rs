use super::day;
use crate::components::SignInButton;
use crate::games::trail::components::pending::PendingButton;
use crate::games::trail::save::Pending;
use crate::shell::context::use_text;
use crate::shell::outbox::Outbox;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SyncStatusProps {
    pub outbox: Rc<Pending>,
    pub needs_sign_in: bool,
}

/// Says why deeds or diamonds are waiting, if any are.
#[component]
pub fn SyncStatus(props: &SyncStatusProps) -> Html {
    let text = use_text();
    html! {
        <div class="stack">
            <PendingButton count={props.outbox.len()} />
            if props.needs_sign_in {
                <p class="warning">{text.get("trail.sign_in_again")}</p>
                <SignInButton />
            }
            {day::held(&text, props.outbox.account.diamonds_waiting)}
        </div>
    }
}
