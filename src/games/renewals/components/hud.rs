use super::meter::meter;
use crate::components::{Figure, Hud};
use crate::games::renewals::state::{Action, Dialog, Model};
use crate::shell::context::use_text;
use crate::shell::dispatch::use_dispatch;
use crate::shell::pause::PauseChange;
use arcade_rules::Points;
use arcade_rules::renewals::{GAME_DAYS, Mode};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct RoundHudProps {
    pub mode: Mode,
    pub day: u32,
    pub score: Points,
    pub can_pause: bool,
}

#[component]
pub fn RoundHud(props: &RoundHudProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch::<Model>());
    // It renders for every day, and its buttons need not.
    let (on_pause, on_help) = &*use_memo(props.mode, |&mode| {
        (dispatch.on_pause(PauseChange::Choose), dispatch.on(Action::Open(Dialog::Tutorial(mode))))
    });
    html! {
        <Hud can_pause={props.can_pause} {on_pause} {on_help}>
            <div class="plate">
                <Figure class="figure day" caption={text.get("renewals.day")} test_id="day">
                    {text.number(props.day)}
                </Figure>
                <Figure class="figure wide" caption={text.get("result.score")} test_id="points">
                    {text.number(props.score)}
                </Figure>
                {meter("meter", props.day, GAME_DAYS)}
            </div>
        </Hud>
    }
}
