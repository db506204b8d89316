//! The stall around the canvas, and whichever screen is over it.

mod collect;
mod field;
mod game_over;
mod help;
mod hud;
mod level_up;
mod start;

use super::model::{Action, Dialog, Model};
use super::narration;
use super::save::Place;
use crate::components::game_canvas::Shell;
use crate::components::markup::{div, ornament, tag_with, when, with};
use crate::components::pause::{Pause, PauseChange, pause_menu};
use arcade_rules::coin_shooter::Command;
use yew::prelude::*;

pub fn page(model: &Model, shell: &Shell<Action>, canvas: Html) -> Html {
    let round = model.round();
    let field =
        vec![canvas, round.map(|round| field::furniture(round, model, shell)).unwrap_or_default()];
    let stall = vec![
        ornament("awning"),
        round.map(|round| hud::bar(round, model, shell)).unwrap_or_default(),
        div("field", field),
        div("counter", vec![when(model.can_pause(), || collect::controls(model, shell))]),
    ];
    let class = match round {
        None => "stall closed",
        Some(_) if model.beat => "stall beat",
        Some(_) => "stall",
    };
    let mut narration = tag_with("p", "unseen", vec![narration::latest(model).into()]);
    narration.add_attribute("aria-live", "polite");
    narration.add_attribute("aria-atomic", "true");
    narration.add_attribute("data-testid", "narration");
    let mut screens = vec![
        div(class, stall),
        when(round.is_none(), || start::screen(model, shell)),
        narration.into(),
    ];
    // Each kind has a place of its own, so that it enters afresh and is deaf to a double tap.
    let (place, overlay) = overlay(model, shell);
    screens.extend((0..4).map(|_| Html::default()));
    screens[3 + place] = overlay;
    screens.into_iter().collect()
}

fn overlay(model: &Model, shell: &Shell<Action>) -> (usize, Html) {
    if let Some(refusal) = &model.save.refusal {
        return (0, collect::refused(refusal, shell));
    }
    match (model.dialog, model.round(), model.shown_outcome()) {
        (Some(Dialog::Tutorial), ..) => (1, help::tutorial(shell)),
        (Some(Dialog::Collect), ..) => (1, collect::dialog(model, shell)),
        (Some(Dialog::Forfeit), ..) => (1, game_over::forfeit(model, shell)),
        _ if model.save.place == Place::LevelPrompt => (2, level_up::prompt(model, shell)),
        (_, Some(round), Some(outcome)) => (3, game_over::result(round, outcome, model, shell)),
        _ if model.can_pause() && model.pause != Pause::Running => {
            let resume = shell.on(Action::Pause(PauseChange::Resume));
            let quit = shell.on(Action::Play(Command::Quit));
            (0, pause_menu(resume, quit, "coin-shooter.points_stay"))
        }
        _ => (0, Html::default()),
    }
}

/// An element whose style sheet is told a whole number as `--n`.
fn measured(class: &'static str, n: u32, children: Vec<Html>) -> Html {
    with(tag_with("div", class, children), "style", ["--n:", &n.to_string()].concat())
}

/// Empty elements that the style sheets draw.
fn pieces(class: &'static str, pieces: &[&'static str]) -> Html {
    div(class, pieces.iter().map(|piece| ornament(piece)).collect())
}

/// A row of the first `colours` bags.
fn colour_row(colours: u32) -> Html {
    pieces("colours", &["sprite"; 7][..colours.min(7) as usize])
}
