//! The map or the round, and whichever dialog is over it.

mod arena;
mod coach;
mod lesson;
mod map;
mod missions;
mod offers;
mod pieces;
mod prompts;
mod result;
mod rewards;
mod stagehand;
mod wallet;
mod way;

pub use stagehand::Stagehand;

use super::model::{Action, Dialog, Model};
use super::narration;
use crate::components::game_canvas::Shell;
use crate::components::markup::{tag_with, when};
use yew::Html;

pub fn page(model: &Model, shell: &Shell<Action>, canvas: Html) -> Html {
    let mut speech = tag_with("p", "unseen", vec![narration::latest(model).into()]);
    speech.add_attribute("role", "status");
    speech.add_attribute("data-testid", "speech");
    let parts = [
        arena::screen(model, shell, canvas),
        when(model.round.is_none(), || map::screen(model, shell)),
        overlay(model, shell).unwrap_or_default(),
        speech.into(),
    ];
    parts.into_iter().collect()
}

fn overlay(model: &Model, shell: &Shell<Action>) -> Option<Html> {
    Some(match model.dialog {
        Some(Dialog::Lesson(lesson)) => lesson::dialog(lesson, shell),
        Some(Dialog::Exit) => prompts::exit(model.open_round()?, shell),
        Some(Dialog::ExtraThrows) => prompts::extra_throws(model, model.open_round()?, shell),
        Some(Dialog::Missions) => missions::dialog(model, shell),
        Some(Dialog::Rewards) => rewards::dialog(model, shell),
        Some(Dialog::Buy(power_up)) => rewards::confirm(power_up, model, shell),
        Some(Dialog::Offers) => offers::dialog(model, shell),
        Some(Dialog::Order) => offers::confirm(model.shop.picked.as_ref()?, model, shell),
        Some(Dialog::Wallet) => wallet::dialog(model, shell),
        Some(Dialog::Carry) => prompts::carry(model.shop.guest.as_ref()?.levels_won(), shell),
        Some(Dialog::PackFailed(level)) => prompts::pack_failed(level, shell),
        Some(Dialog::Ending) => result::ending(model, shell),
        None => {
            let round = model.round.as_deref().filter(|_| !model.shown.is_busy)?;
            match round.outcome() {
                Some(_) => result::dialog(model, model.finish.as_ref()?, shell),
                None if round.offers_extra_throws() => prompts::extra_throws(model, round, shell),
                None => return None,
            }
        }
    })
}
