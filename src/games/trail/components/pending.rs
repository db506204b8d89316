use crate::components::{Button, Icon};
use crate::games::trail::state::Model;
use crate::shell::context::use_text;
use crate::shell::dispatch::use_dispatch;
use crate::shell::state::Message;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PendingButtonProps {
    pub count: usize,
}

/// How many deeds wait, if any do, as a button that tries again.
#[component]
pub fn PendingButton(props: &PendingButtonProps) -> Html {
    let (text, onclick) = (use_text(), use_dispatch::<Model>().on_message(Message::Retry));
    html! {
        if props.count > 0 {
            <div class="unsent">
                <Button
                    label={text.count("trail.pending", props.count as u32)}
                    icon={Icon::AGAIN}
                    test_id="pending"
                    {onclick}
                />
            </div>
        }
    }
}
