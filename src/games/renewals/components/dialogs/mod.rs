//! The dialogs that a first tap does not need. They are a download of their own.

mod debrief;
mod game_over;
mod leavers;
mod news_log;
mod style;

pub use debrief::RoundDebrief;
pub use game_over::RoundResultProps;
pub use news_log::NewsLogProps;

use crate::components::lazy::View;
use game_over::RoundResult;
use news_log::NewsLog;
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use yew::prelude::*;

#[wasm_split(renewals_deferred, fallible)]
pub fn load() -> Result<View<RoundResultProps>, SplitLoaderError> {
    Ok(|props| html! { <RoundResult ..props /> })
}

#[wasm_split(renewals_deferred, fallible)]
pub fn load_log() -> Result<View<NewsLogProps>, SplitLoaderError> {
    Ok(|props| html! { <NewsLog ..props /> })
}
