use super::style;
use crate::components::{Button, Icon, Look, Modal};
use crate::games::coin_shooter::components::pieces::coin_sack;
use crate::games::coin_shooter::state::{Action, Model};
use crate::shell::context::use_text;
use crate::shell::dispatch::use_dispatch;
use arcade_rules::Points;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ForfeitPromptProps {
    pub purse: Points,
}

/// Asks before Play Again gives up the purse.
#[component]
pub fn ForfeitPrompt(props: &ForfeitPromptProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch::<Model>());
    let on_close = dispatch.on(Action::CloseDialog);
    html! {
        <Modal
            test_id="forfeit-prompt"
            title={text.get("coin-shooter.forfeit.title")}
            class={classes!(style::shared())}
            on_close={&on_close}
        >
            <div class="showcase">{coin_sack()}</div>
            <p>{text.count("coin-shooter.forfeit.warning", props.purse)}</p>
            <Button
                look={Look::Main}
                label={text.get("coin-shooter.forfeit.keep")}
                icon={Icon::BACK}
                test_id="keep"
                onclick={&on_close}
            />
            <Button
                label={text.get("coin-shooter.forfeit.confirm")}
                icon={Icon::AGAIN}
                test_id="forfeit"
                onclick={dispatch.on(Action::Forfeit)}
            />
        </Modal>
    }
}
