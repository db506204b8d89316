use super::super::marks::{Mark, face};
use super::{Action, Dialog, Model, Shell};
use crate::components::button::{Button, Look};
use crate::components::hud::{exit_button, help_button, mute_button};
use crate::components::icon::Icon;
use crate::components::markup::{div, words};
use crate::components::settings;
use crate::platform::device::Switch;
use crate::platform::text::{count, fill, text};
use arcade_rules::renewals::{Band, Mode};
use yew::Html;

pub fn bar(shell: &Shell) -> Vec<Html> {
    vec![
        exit_button(shell.exit.clone()),
        div("spacer", Vec::new()),
        settings::button(Look::Round),
        mute_button(),
        help_button(shell.on(Action::Open(Dialog::Tutorial(Mode::Classic)))),
    ]
}

pub fn panel(model: &Model, shell: &Shell) -> Html {
    let play = |look, mode, label, pitch| {
        let detail = match model.save.best_of(mode) {
            0 => text(pitch),
            best => count("start.best", best),
        };
        Button::new(look, label, shell.on(Action::Start(mode, None))).detail(detail)
    };
    let classic = play(Look::Main, Mode::Classic, "renewals.classic", "renewals.classic.pitch");
    let advanced =
        play(Look::Plain, Mode::Advanced, "renewals.advanced", "renewals.advanced.pitch");
    let line = match model.setup.fixed_seed {
        Some(seed) => fill("renewals.portfolio", &[("seed", &seed.to_string())]),
        None => text("renewals.tagline"),
    };
    let parts = vec![
        div("trio", [Band::Yellow, Band::Green, Band::Red].map(face).into()),
        words("h1", "", text("renewals.name")),
        words("p", "", line),
        classic.icon(Icon::PLAY).test_id("start").view(),
        advanced.picture(Mark::STAR.view()).test_id("start-advanced").view(),
        settings::row(Switch::SlowClock),
    ];
    div("welcome", parts)
}
