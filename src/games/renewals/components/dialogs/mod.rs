//! The dialogs that a first tap does not need. They are a download of their own.

mod actions;
mod debrief;
mod game_over;
mod leavers;
mod news_log;
mod standing;
mod style;

pub use standing::SideDebrief;

use crate::components::Slots;
use crate::components::lazy::View;
use crate::games::renewals::state::{Action, Dialog, Model};
use crate::platform::split::{SplitLoaderError, wasm_split};
use crate::shell::state::GameState;
use actions::{ActionSheet, LetGoPrompt};
use game_over::RoundResult;
use news_log::NewsLog;
use std::rc::Rc;
use yew::prelude::*;

/// A state in which one of these dialogs is shown, and what the features add to a result.
pub struct DeferredDialog(Rc<Model>, Slots);

impl DeferredDialog {
    pub fn of(model: &Rc<Model>, slots: &Slots) -> Option<Self> {
        let is_one = match model.dialog {
            Some(Dialog::Tutorial(_) | Dialog::OwnPortfolio) => false,
            Some(_) => true,
            None => !model.can_pause() && !model.is_closing && !model.shell.is_side_round,
        };
        (is_one && model.saved_round().is_some()).then(|| Self(model.clone(), slots.clone()))
    }

    pub fn close_action(&self) -> Action {
        if self.0.dialog.is_some() { Action::CloseDialog } else { Action::Exit }
    }
}

#[wasm_split(renewals_deferred, fallible)]
pub fn load() -> Result<View<DeferredDialog>, SplitLoaderError> {
    Ok(view)
}

fn view(DeferredDialog(model, slots): DeferredDialog) -> Html {
    let Some(round) = model.saved_round().cloned() else { return html! {} };
    match model.dialog {
        Some(Dialog::Actions(index)) => {
            let lesson =
                model.lesson().filter(|&(_, customer)| customer == index).map(|(lesson, _)| lesson);
            html! { <ActionSheet {round} {index} {lesson} /> }
        }
        Some(Dialog::LetGo(index)) => html! { <LetGoPrompt {round} {index} /> },
        Some(Dialog::NewsLog) => html! { <NewsLog {round} /> },
        _ => {
            let is_slow = model.profile().slow_clock;
            html! {
                <RoundResult
                    best={model.profile().best_of(round.mode(), is_slow)}
                    is_best={model.is_best}
                    {is_slow}
                    // Under its own link, playing again is already the same portfolio.
                    offers_same={round.labels().is_some() || model.setup.fixed_seed != Some(round.seed())}
                    share={slots.result}
                    on_watch={slots.on_watch}
                    {round}
                />
            }
        }
    }
}
