//! The dashboard around the canvas, and whichever screen is over it.

mod actions;
mod chart;
mod help;
mod hud;
mod result;
mod revenue;
mod roster;
mod start;

use super::model::{Action, Dialog, Model};
use super::wording;
use crate::components::game_canvas;
use crate::components::markup::{div, element, tag_with, when, with};
use crate::components::pause::{Pause, PauseChange, pause_menu};
use arcade_rules::renewals::Health;
use std::rc::Rc;
use yew::prelude::*;

type Shell = game_canvas::Shell<Action>;

pub fn page(model: &Rc<Model>, shell: &Shell, canvas: Html) -> Html {
    let whole =
        Part { stamp: [0; 3], view: chart::axes, model: model.clone(), shell: shell.clone() };
    let (round, buttons) = (model.round(), u32::from(model.can_pause()));
    let revision = whole.revision();
    let bar = match round {
        Some(round) => vec![
            whole.part(hud::pause, [buttons, 0, 0]),
            hud::score(round),
            whole.part(hud::sound_and_help, [0; 3]),
        ],
        None => start::bar(shell),
    };
    let chart = vec![
        whole.part(chart::axes, [u32::from(model.save.slow_clock), 0, 0]),
        canvas,
        chart::lead_in(model),
    ];
    let side = when(round.is_some(), || {
        let dock = vec![
            status("news", "news", whole.part(hud::news, [revision, 0, 0])),
            whole.part(hud::tools, [revision, hud::tools_stamp(model), 0]),
        ];
        let parts = [
            whole.part(roster::view, [model.revision, 0, 0]),
            div("dock", dock),
            status("unseen", "remark", whole.part(hud::remark, [model.remark_count, 0, 0])),
        ];
        parts.into_iter().collect()
    });
    let dashboard = vec![
        element("header", "hud", bar),
        div(if model.is_armed { "chart armed" } else { "chart" }, chart),
        side,
        when(round.is_none(), || start::panel(model, shell)),
    ];
    let class = if round.is_some() { "dashboard" } else { "dashboard idle" };
    [div(class, dashboard), overlay(model, shell)].into_iter().collect()
}

fn overlay(model: &Model, shell: &Shell) -> Html {
    match (model.dialog, model.round()) {
        (Some(Dialog::Tutorial(mode)), _) => help::tutorial(mode, shell),
        (Some(Dialog::Actions(index)), Some(round)) => actions::sheet(round, index, shell),
        (Some(Dialog::LetGo(index)), Some(round)) => actions::let_go(round, index, shell),
        (_, Some(round)) if !model.can_pause() && !model.is_closing => {
            result::dialog(model, round, shell)
        }
        _ if model.can_pause() && model.pause != Pause::Running => pause_menu(
            shell.on(Action::Pause(PauseChange::Resume)),
            shell.on(Action::Exit),
            "renewals.quit_detail",
        ),
        _ => Html::default(),
    }
}

/// A live region.
fn status(class: &'static str, test_id: &'static str, content: Html) -> Html {
    let mut region = tag_with("p", class, vec![content]);
    region.add_attribute("role", "status");
    with(region, "data-testid", test_id)
}

/// A bar that is `part` of `whole` full.
fn meter(class: &'static str, part: u32, whole: u32) -> Html {
    with(tag_with("i", class, Vec::new()), "style", format!("--full:{}", part * 100 / whole))
}

fn health_bar(health: Health) -> Html {
    let class = ["health red", "health yellow", "health green"][health.band() as usize];
    meter(class, health.hundredths(), 1000)
}

/// Renders again only when its stamp changes, and so not with every day that passes.
#[derive(Clone, Properties)]
struct Part {
    stamp: [u32; 3],
    view: fn(&Part) -> Html,
    model: Rc<Model>,
    shell: Shell,
}

impl Part {
    #[inline(never)]
    fn part(&self, view: fn(&Self) -> Html, stamp: [u32; 3]) -> Html {
        html! { <Stamped ..Self { stamp, view, ..self.clone() } /> }
    }

    /// The model's revision, but for check-ins, which come several times a second.
    fn revision(&self) -> u32 {
        self.model.revision - self.model.check_ins
    }
}

impl PartialEq for Part {
    fn eq(&self, other: &Self) -> bool {
        (self.stamp, self.model.staging, self.shell.device_revision)
            == (other.stamp, other.model.staging, other.shell.device_revision)
    }
}

#[component]
fn Stamped(part: &Part) -> Html {
    (part.view)(part)
}
