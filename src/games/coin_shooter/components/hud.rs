use crate::components::{Figure, Hud};
use crate::games::coin_shooter::state::{Action, Dialog, Model};
use crate::shell::context::use_text;
use crate::shell::dispatch::use_dispatch;
use crate::shell::pause::PauseChange;
use arcade_rules::Points;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct RoundHudProps {
    pub level: u32,
    pub score: Points,
    /// The points between one area ball and the next; 0 if there are none.
    pub area_ball_points: u32,
    pub can_pause: bool,
}

#[component]
pub fn RoundHud(props: &RoundHudProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch::<Model>());
    let step = props.area_ball_points;
    let percent = props.score.0.checked_rem(step).map(|points| points.saturating_mul(100) / step);
    html! {
        <Hud
            can_pause={props.can_pause}
            on_pause={dispatch.on_pause(PauseChange::Choose)}
            on_help={dispatch.on(Action::Open(Dialog::Tutorial))}
        >
            <div class="plate">
                <Figure caption={text.get("coin-shooter.level_caption")} test_id="level">
                    {text.number(props.level)}
                </Figure>
                <Figure class="figure wide" caption={text.get("coin-shooter.points_caption")} test_id="points">
                    {text.number(props.score)}
                </Figure>
                if let Some(percent) = percent {
                    <div class="next-area" style={format!("--n:{percent}")}><i class="sprite area" /></div>
                }
            </div>
        </Hud>
    }
}
