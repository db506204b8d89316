//! The stall around the canvas, and whichever screen is over it.

mod collect;
mod game_over;
mod help;
mod hud;
mod level_up;
mod start;

use super::model::{Action, Dialog, Model};
use super::save::Place;
use crate::components::game_canvas::{ScreenProps, Shell};
use crate::components::markup::{div, ornament, when};
use crate::components::pause::{Pause, PauseChange, pause_menu};
use arcade_rules::coin_shooter::Command;
use game_over::GameOver;
use hud::Hud;
use level_up::LevelUp;
use std::rc::Rc;
use yew::prelude::*;

type Props = ScreenProps<Model>;

pub fn page(model: &Rc<Model>, shell: &Shell<Action>, canvas: Html) -> Html {
    let is_in_round = model.round().is_some();
    let stall = vec![
        ornament("awning"),
        when(is_in_round, || html! { <Hud model={model.clone()} shell={shell.clone()} /> }),
        div("field", vec![canvas, when(is_in_round, || hud::beside_cannon(model, shell))]),
        div("counter", vec![when(model.can_pause(), || collect::controls(model, shell))]),
    ];
    let screens = [
        div(if is_in_round { "stall" } else { "stall closed" }, stall),
        when(!is_in_round, || start::screen(model, shell)),
        overlay(model, shell),
    ];
    screens.into_iter().collect()
}

fn overlay(model: &Rc<Model>, shell: &Shell<Action>) -> Html {
    if let Some(refusal) = &model.save.refusal {
        return collect::refused(refusal, shell);
    }
    let (model, shell) = (model.clone(), shell.clone());
    match model.dialog {
        Some(Dialog::Tutorial) => help::tutorial(&shell),
        Some(Dialog::Collect) => collect::dialog(&model, &shell),
        Some(Dialog::Forfeit) => game_over::forfeit(&model, &shell),
        None if model.save.place == Place::LevelPrompt => html! { <LevelUp {model} {shell} /> },
        None if model.shown_outcome().is_some() => html! { <GameOver {model} {shell} /> },
        None if model.can_pause() && model.pause != Pause::Running => pause_menu(
            shell.on(Action::Pause(PauseChange::Resume)),
            shell.on(Action::Play(Command::Quit)),
            "coin-shooter.points_stay",
        ),
        None => Html::default(),
    }
}

/// A row of the first `colours` balls.
fn colour_row(colours: u32) -> Html {
    div("balls", (0..colours).map(|_| ornament("sprite")).collect())
}
