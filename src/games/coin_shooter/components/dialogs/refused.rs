use super::style;
use crate::components::{Button, Look, Modal};
use crate::games::coin_shooter::components::pieces::coin_sack;
use crate::games::coin_shooter::save::Refused;
use crate::games::coin_shooter::state::{Action, Model};
use crate::shell::context::use_text;
use crate::shell::dispatch::use_dispatch;
use arcade_protocol::api::codes;
use arcade_rules::Points;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct RefusedDialogProps {
    pub refusal: Refused,
}

/// Says why the server will not pay a collect.
#[component]
pub fn RefusedDialog(RefusedDialogProps { refusal }: &RefusedDialogProps) -> Html {
    let (text, on_close) = (use_text(), use_dispatch::<Model>().on(Action::CloseDialog));
    let reason = match refusal.code.as_str() {
        codes::KEY_REUSED => text.get("coin-shooter.refused.key_reused"),
        codes::RATE_NOT_OFFERED => text.get("coin-shooter.refused.rate"),
        codes::COLLECT_TOO_LARGE => text.get("coin-shooter.refused.too_large"),
        _ => refusal.detail.clone(),
    };
    html! {
        <Modal
            test_id="collect-refused"
            title={text.get("coin-shooter.refused.title")}
            class={classes!(style::shared())}
            on_close={&on_close}
        >
            <div class="showcase">{coin_sack()}</div>
            <p>{reason}</p>
            if refusal.points_back > Points(0) {
                <p class="conversion">{text.count("coin-shooter.refused.points_back", refusal.points_back)}</p>
            }
            <Button look={Look::Main} label={text.get("result.continue")} test_id="carry-on" onclick={&on_close} />
        </Modal>
    }
}
