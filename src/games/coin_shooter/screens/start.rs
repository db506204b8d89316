use super::{Action, Dialog, Model, collect, colour_row};
use crate::components::button::{Button, Look};
use crate::components::game_canvas::Shell;
use crate::components::hud::{exit_button, help_button, mute_button};
use crate::components::icon::Icon;
use crate::components::markup::{div, element, ornament, when, words};
use crate::components::menu::picture;
use crate::components::settings;
use crate::platform::text::{count, text};
use crate::route::Route;
use arcade_rules::Points;
use yew::prelude::*;

pub fn screen(model: &Model, shell: &Shell<Action>) -> Html {
    let balance = model.save.balance.map(|coins| {
        div(
            "plate balance",
            vec![ornament("sprite coin"), count("coin-shooter.coins", coins).into()],
        )
    });
    let bar = vec![
        exit_button(shell.exit.clone()),
        div("spacer", vec![balance.unwrap_or_default()]),
        settings::button(Look::Round),
        mute_button(),
        help_button(shell.on(Action::Open(Dialog::Tutorial))),
    ];
    let actions = vec![
        level_picker(model, shell),
        Button::new(Look::Main, "start.play", shell.on(Action::Start))
            .icon(Icon::PLAY)
            .test_id("start")
            .view(),
        when(collect::has_coins(model), || collect::controls(model, shell)),
    ];
    let halves = div("halves", vec![picture(Route::CoinShooter), div("stack", actions)]);
    let parts = vec![
        element("header", "hud", bar),
        words("h1", "", text("coin-shooter.name")),
        div("panel", vec![halves]),
    ];
    div("start", parts)
}

fn level_picker(model: &Model, shell: &Shell<Action>) -> Html {
    let (level, unlocked) = (model.save.level, model.save.unlocked);
    let (settings, best) = (model.setup.settings.level(level), model.save.best_of(level));
    let step = |to: u32, label, icon, test_id| {
        let on_press = (1..=unlocked).contains(&to).then(|| shell.on(Action::ChooseLevel(to)));
        when(unlocked > 1, || {
            Button::new(Look::Round, label, on_press).icon(icon).test_id(test_id).view()
        })
    };
    let facts = vec![
        words("b", "", count("coin-shooter.level", level)),
        colour_row(settings.colours),
        words("small", "", count("coin-shooter.per_bag", settings.points_per_bag)),
        when(best > Points(0), || words("small", "", count("start.best", best))),
    ];
    let parts = vec![
        step(level.saturating_sub(1), "start.lower_level", Icon::BACK, "lower-level"),
        div("facts", facts),
        step(level.saturating_add(1), "start.higher_level", Icon::FORWARD, "higher-level"),
    ];
    div("picker", parts)
}
