//! What lies over the canvas.

use crate::components::{Button, Figure, Icon, Look, hand};
use crate::games::coin_shooter::preview::Preview;
use crate::games::coin_shooter::state::{Action, Model};
use crate::shell::context::{use_device, use_text};
use crate::shell::device::Switch;
use crate::shell::dispatch::use_dispatch;
use arcade_rules::coin_shooter::{Command, Round};
use std::rc::Rc;
use yew::prelude::*;

/// Fewer shots than this are shown as a warning.
const LOW_SHOTS: u32 = 5;

#[derive(PartialEq, Properties)]
pub struct OverFieldProps {
    pub shots: u32,
    /// Until its first shot.
    pub new_level: Option<u32>,
    /// While a shuffle is on offer.
    pub shuffle_cost: Option<u32>,
    pub children: Html,
}

/// The shot counter, Shuffle, Fire and the level's banner.
#[component]
pub fn OverField(props: &OverFieldProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch::<Model>());
    let is_by_taps = use_device().is_on(Switch::TapToAim);
    let class =
        if props.shots < LOW_SHOTS { "figure plate shots low" } else { "figure plate shots" };
    html! {
        <div class={classes!("over-field", is_by_taps.then_some("by-taps"))}>
            if let Some(level) = props.new_level {
                <b class="level-banner">{text.count("coin-shooter.level", level)}</b>
            }
            {props.children.clone()}
            <Figure {class} caption={text.get("coin-shooter.shots_caption")} test_id="shots">
                {text.number(props.shots)}
            </Figure>
            if let Some(cost) = props.shuffle_cost {
                <Button
                    look={Look::Main}
                    label={text.get("coin-shooter.shuffle")}
                    detail={text.count("coin-shooter.shuffle_cost", cost)}
                    icon={Icon::SHUFFLE}
                    test_id="shuffle"
                    onclick={dispatch.on(Action::Play(Command::Shuffle))}
                />
            }
            if is_by_taps {
                <Button
                    look={Look::Main}
                    label={text.get("coin-shooter.fire")}
                    icon={Icon::UP}
                    test_id="fire"
                    onclick={dispatch.on(Action::Fire)}
                />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct HintProps {
    pub round: Rc<Round>,
}

/// A hand that drags to the easiest match. Its place is in hundredths of a bag.
#[component]
pub fn Hint(props: &HintProps) -> Html {
    let shot = Preview::easiest(&props.round);
    let stop = shot.trajectory.stop();
    let [x, y] = [stop.x, stop.y].map(|bags| (bags * 100.0).clamp(0.0, 2000.0) as u32);
    html! {
        <div class="coach" style={format!("--n:{x}")}>
            <div style={format!("--n:{y}")}>
                if shot.is_match() {
                    <i class="bullseye" />
                }
                {hand()}
            </div>
        </div>
    }
}
