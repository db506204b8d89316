use super::{Action, Dialog, Model, Props};
use crate::components::button::{Button, Look};
use crate::components::game_canvas::Shell;
use crate::components::hud::{figure, help_button, mute_button, pause_button};
use crate::components::icon::Icon;
use crate::components::markup::{div, element, when};
use crate::components::pause::PauseChange;
use crate::platform::text::{count, number, text};
use arcade_rules::coin_shooter::Command;
use yew::prelude::*;

/// Fewer shots than this are shown as a warning.
const LOW_SHOTS: u32 = 5;

/// The bar along the top.
#[component]
pub fn Hud(Props { model, shell }: &Props) -> Html {
    let level = model.round().map_or(1, |round| round.record().level);
    let score = vec![
        figure("figure", text("coin-shooter.level_caption"), number(level).into(), Some("level")),
        figure(
            "figure wide",
            text("coin-shooter.points_caption"),
            number(model.shown.score).into(),
            Some("points"),
        ),
    ];
    let parts = vec![
        pause_button(model.can_pause().then(|| shell.on(Action::Pause(PauseChange::Choose)))),
        div("plate", score),
        mute_button(),
        help_button(shell.on(Action::Open(Dialog::Tutorial))),
    ];
    element("header", "hud", parts)
}

/// The shot counter, and Shuffle when it is on offer.
pub fn beside_cannon(model: &Model, shell: &Shell<Action>) -> Html {
    let shots = model.shown.shots;
    let class = if shots < LOW_SHOTS { "figure plate shots low" } else { "figure plate shots" };
    let shuffle = when(model.offers_shuffle, || {
        let cost = model.round().map_or(0, |round| round.settings().shuffle_cost);
        let button = Button::new(
            Look::Main,
            "coin-shooter.shuffle",
            shell.on(Action::Play(Command::Shuffle)),
        );
        div(
            "shuffle",
            vec![
                button
                    .icon(Icon::SHUFFLE)
                    .detail(count("coin-shooter.shuffle_cost", cost))
                    .test_id("shuffle")
                    .view(),
            ],
        )
    });
    [
        figure(class, text("coin-shooter.shots_caption"), number(shots).into(), Some("shots")),
        shuffle,
    ]
    .into_iter()
    .collect()
}
