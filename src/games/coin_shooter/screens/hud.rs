//! The bar along the top.

use super::{Action, Dialog, Model, measured};
use crate::components::game_canvas::Shell;
use crate::components::hud::{figure, help_button, mute_button, pause_button};
use crate::components::markup::{div, element, ornament, when};
use crate::components::pause::PauseChange;
use crate::platform::text::{number, text};
use arcade_rules::coin_shooter::Round;
use yew::prelude::*;

pub fn bar(round: &Round, model: &Model, shell: &Shell<Action>) -> Html {
    let (level, score) = (round.record().level, model.shown.score);
    let step = round.settings().area_ball_points;
    let figures = vec![
        figure("figure", text("coin-shooter.level_caption"), number(level).into(), Some("level")),
        figure(
            "figure wide",
            text("coin-shooter.points_caption"),
            number(score).into(),
            Some("points"),
        ),
        when(step > 0, || {
            let percent = (score.0 % step).saturating_mul(100) / step;
            measured("next-area", percent, vec![ornament("sprite area")])
        }),
    ];
    let parts = vec![
        pause_button(model.can_pause().then(|| shell.on(Action::Pause(PauseChange::Choose)))),
        div("plate", figures),
        mute_button(),
        help_button(shell.on(Action::Open(Dialog::Tutorial))),
    ];
    element("header", "hud", parts)
}
