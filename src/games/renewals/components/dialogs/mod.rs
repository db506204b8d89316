//! The dialogs that a first tap does not need. They are a download of their own.

mod game_over;
mod leavers;
mod style;

pub use game_over::RoundResultProps;

use crate::components::lazy::View;
use game_over::RoundResult;
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use yew::prelude::*;

#[wasm_split(renewals_deferred, fallible)]
pub fn load() -> Result<View<RoundResultProps>, SplitLoaderError> {
    Ok(|props| html! { <RoundResult ..props /> })
}
