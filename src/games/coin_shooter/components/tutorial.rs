use super::pieces::sprites;
use crate::components::{SwitchRow, Tip, Tutorial, hand};
use crate::games::coin_shooter::state::{Action, Model};
use crate::platform::page;
use crate::shell::context::{use_device, use_text};
use crate::shell::device::Switch;
use crate::shell::dispatch::use_dispatch;
use yew::prelude::*;

#[component]
pub fn HowToPlay() -> Html {
    let (text, dispatch) = (use_text(), use_dispatch::<Model>());
    let is_by_taps = use_device().is_on(Switch::TapToAim);
    let how_to_shoot = match (is_by_taps, page::has_mouse()) {
        (true, _) => "coin-shooter.help.tap",
        (_, true) => "coin-shooter.help.mouse",
        _ => "coin-shooter.help.touch",
    };
    let specials = ["sprite blue bomb", "sprite green arrows", "sprite area"];
    let tips = vec![
        Tip { picture: hand(), caption: how_to_shoot },
        Tip { picture: sprites("", &["sprite"; 3]), caption: "coin-shooter.help.match" },
        Tip { picture: sprites("", &specials), caption: "coin-shooter.help.specials" },
    ];
    let bags = ["sprite green", "sprite blue", "sprite yellow", "sprite goes", "sprite goes"];
    html! {
        <Tutorial {tips} on_dismiss={dispatch.on(Action::CloseDialog)}>
            <div class="lesson">
                <div class={classes!("demonstration", is_by_taps.then_some("by-taps"))}>
                    {sprites("hooks", &bags)}
                    {sprites("gun", &["sight", "barrel", "sprite ball shot"])}
                    if is_by_taps {
                        <b class="fire-key">{text.get("coin-shooter.fire")}</b>
                    }
                    {hand()}
                </div>
                <SwitchRow switch={Switch::TapToAim} />
            </div>
        </Tutorial>
    }
}
