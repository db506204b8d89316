use super::{Action, pieces};
use crate::components::game_canvas::Shell;
use crate::components::markup::{div, when, words};
use crate::components::settings;
use crate::components::tutorial::{self, hand};
use crate::platform::device::Switch;
use crate::platform::page;
use crate::platform::text::text;
use yew::prelude::*;

pub fn tutorial(shell: &Shell<Action>) -> Html {
    let is_by_taps = Switch::TapToAim.is_on();
    let bags = ["sprite green", "sprite blue", "sprite yellow", "sprite goes", "sprite goes"];
    let scene = vec![
        pieces("hooks", &bags),
        pieces("gun", &["sight", "barrel", "sprite ball shot"]),
        when(is_by_taps, || words("b", "fire-key", text("coin-shooter.fire"))),
        hand(),
    ];
    let class = if is_by_taps { "demonstration by-taps" } else { "demonstration" };
    let demonstration = div("lesson", vec![div(class, scene), settings::row(Switch::TapToAim)]);
    let how_to_shoot = if is_by_taps {
        "coin-shooter.help.tap"
    } else if page::matches_media("(hover: hover) and (pointer: fine)") {
        "coin-shooter.help.mouse"
    } else {
        "coin-shooter.help.touch"
    };
    let specials = ["sprite blue bomb", "sprite green arrows", "sprite area"];
    let tips = vec![
        (hand(), how_to_shoot),
        (pieces("", &["sprite"; 3]), "coin-shooter.help.match"),
        (pieces("", &specials), "coin-shooter.help.specials"),
    ];
    tutorial::view(demonstration, tips, shell.on(Action::CloseDialog))
}
