//! What the dialogs with lists are made of.

use super::style;
use crate::components::{Burst, Button, Icon, Look, Modal};
use crate::games::trail::components::pieces::{self, counter, piece};
use crate::games::trail::narration;
use crate::games::trail::scene::sheet;
use crate::games::trail::state::{Action, Model};
use crate::platform::text::Text;
use crate::shell::context::use_text;
use crate::shell::dispatch::use_dispatch;
use arcade_rules::trail::Reward;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub struct Balance {
    pub diamonds: u32,
    pub has_gained: bool,
}

#[derive(PartialEq, Properties)]
pub struct ListDialogProps {
    pub test_id: &'static str,
    /// Its key in the catalogue.
    pub title: &'static str,
    pub balance: Balance,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// A dialog with the player's diamonds at its head, and a flourish for each gain.
#[component]
pub fn ListDialog(props: &ListDialogProps) -> Html {
    let (text, on_close) = (use_text(), use_dispatch::<Model>().on(Action::Close));
    let Balance { diamonds, has_gained } = props.balance;
    html! {
        <Modal
            test_id={props.test_id}
            title={text.get(props.title)}
            class={classes!(style::lists(), props.class.clone())}
            on_close={&on_close}
        >
            <div class="corners">
                {counter(&text, sheet::DIAMOND, "trail.diamonds", diamonds, "balance")}
                <div>
                    if has_gained {
                        // A new key starts it again.
                        <Burst key={diamonds} piece="sprite gem" />
                    }
                </div>
                <Button
                    look={Look::Round}
                    label={text.get("dialog.close")}
                    icon={Icon::CLOSE}
                    test_id="close"
                    onclick={&on_close}
                />
            </div>
            {props.children.clone()}
        </Modal>
    }
}

pub fn reward(text: &Text, reward: Reward) -> Html {
    html! {
        <span class="reward" role="img" aria-label={narration::reward(text, reward)} data-testid="reward">
            {piece(sheet::DIAMOND)}
            <b>{text.number(reward.diamonds.0)}</b>
            {reward.power_up.map(pieces::power_up)}
        </span>
    }
}

/// A button that shows what `name` costs. With no `onclick` it is disabled.
pub fn price(
    text: &Text,
    name: &str,
    price: u32,
    test_id: &'static str,
    onclick: Option<Callback<()>>,
) -> Html {
    let label = text
        .fill("trail.buy.for", &[("name", name), ("price", &text.count("trail.diamonds", price))]);
    html! {
        <button
            class="button gold price"
            aria-label={label}
            data-testid={test_id}
            disabled={onclick.is_none()}
            onclick={onclick.map(|onclick| onclick.reform(drop))}
        >
            {piece(sheet::DIAMOND)}<b>{text.number(price)}</b>
        </button>
    }
}
