use super::Action;
use crate::components::game_canvas::Shell;
use crate::components::markup::{div, ornament};
use crate::components::tutorial::{Tutorial, hand};
use crate::platform::page;
use yew::prelude::*;

pub fn tutorial(shell: &Shell<Action>) -> Html {
    let pieces =
        |classes: &[&'static str]| classes.iter().map(|class| ornament(class)).collect::<Html>();
    let row =
        pieces(&["sprite green", "sprite blue", "sprite yellow", "sprite goes", "sprite goes"]);
    let demonstration = div(
        "demonstration",
        vec![div("hooks", vec![row]), pieces(&["sight", "barrel", "sprite ball shot"]), hand()],
    );
    let how_to_shoot = if page::matches_media("(hover: hover) and (pointer: fine)") {
        "coin-shooter.help.mouse"
    } else {
        "coin-shooter.help.touch"
    };
    let tips = vec![
        (hand(), how_to_shoot),
        (pieces(&["sprite", "sprite", "sprite"]), "coin-shooter.help.match"),
        (
            pieces(&["sprite blue bomb", "sprite green row", "sprite area"]),
            "coin-shooter.help.specials",
        ),
    ];
    html! { <Tutorial {demonstration} {tips} on_dismiss={shell.on(Action::CloseDialog)} /> }
}
