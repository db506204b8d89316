//! The dashboard around the canvas, and whichever screen is over it.

mod actions;
mod help;
mod hud;
mod result;
mod roster;
mod start;

use super::model::{Action, Dialog, Model};
use super::wording;
use crate::components::game_canvas;
use crate::components::markup::{div, element, tag_with, when, words};
use crate::components::pause::{Pause, PauseChange, pause_menu};
use crate::platform::text::{number, text};
use std::rc::Rc;
use yew::prelude::*;

type Shell = game_canvas::Shell<Action>;
type View = fn(&Model, &Shell) -> Html;

pub fn page(model: &Rc<Model>, shell: &Shell, canvas: Html) -> Html {
    let part = |stamp: [u32; 3], view: View| {
        html! { <Part {stamp} {view} model={model.clone()} shell={shell.clone()} /> }
    };
    let (staging, revision) = (model.staging, model.revision);
    let round = model.round();
    let count_in = when(model.is_running() && model.count_in > 0, || {
        let mut beat = tag_with("b", "", vec![number(model.count_in).into()]);
        // A new element for each beat, so that each is animated.
        beat.key = Some(model.count_in.into());
        with(tag_with("div", "count-in", vec![beat.into()]), "data-testid", "count-in")
    });
    let remark = round.zip(model.remark.as_ref()).map(|(round, one)| wording::remark(round, one));
    let buttons = u32::from(model.can_pause());
    let dashboard = vec![
        element(
            "header",
            "hud",
            vec![
                part([staging, buttons, 0], hud::pause),
                round.map(hud::score).unwrap_or_default(),
                part([staging, buttons, 0], hud::sound_and_help),
            ],
        ),
        div("chart", vec![part([0; 3], axes), canvas, count_in]),
        part([staging, revision, 0], roster::view),
        div(
            "dock",
            vec![
                status("news", "news", part([staging, revision, 0], hud::news)),
                part([staging, revision, hud::tools_stamp(model)], hud::tools),
            ],
        ),
        status("unseen", "remark", remark.unwrap_or_default().into()),
    ];
    let screens = [
        div(if round.is_some() { "dashboard" } else { "dashboard idle" }, dashboard),
        when(round.is_none(), || start::screen(model, shell)),
        overlay(model, shell),
    ];
    screens.into_iter().collect()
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

fn axes(_: &Model, _: &Shell) -> Html {
    let scale = |class, days: &[u32]| {
        div(class, days.iter().map(|&day| words("span", "", number(day))).collect())
    };
    let parts = vec![
        scale("across", &[360, 270, 180, 90, 0]),
        scale("down", &[0, 10, 20, 30]),
        words("span", "across-title", text("renewals.axis.renewal")),
        words("span", "down-title", text("renewals.axis.contact")),
    ];
    with(tag_with("div", "plot", parts), "aria-hidden", "true")
}

/// A live region.
fn status(class: &'static str, test_id: &'static str, content: Html) -> Html {
    let mut region = tag_with("p", class, vec![content]);
    region.add_attribute("role", "status");
    with(region, "data-testid", test_id)
}

fn with(mut tag: yew::virtual_dom::VTag, name: &'static str, value: impl Into<AttrValue>) -> Html {
    tag.add_attribute(name, value.into());
    tag.into()
}

#[derive(Properties)]
struct PartProps {
    stamp: [u32; 3],
    view: View,
    model: Rc<Model>,
    shell: Shell,
}

impl PartialEq for PartProps {
    fn eq(&self, other: &Self) -> bool {
        self.stamp == other.stamp && self.shell.device_revision == other.shell.device_revision
    }
}

/// Renders again only when its stamp changes, and so not with every day that passes.
#[component]
fn Part(props: &PartProps) -> Html {
    (props.view)(&props.model, &props.shell)
}
