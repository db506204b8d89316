//! Playing one's own accounts. It is a download of its own, and sends nothing anywhere.

mod columns;
mod dialog;
mod import;
mod kept;
mod lineup;
mod notes;
mod problem;
mod questions;
mod source;
mod style;

pub use dialog::OwnPortfolioProps;

use crate::components::lazy::View;
use crate::platform::split::{SplitLoaderError, wasm_split};
use dialog::OwnPortfolio;
use yew::prelude::*;

#[wasm_split(renewals_portfolio, fallible)]
pub fn load() -> Result<View<OwnPortfolioProps>, SplitLoaderError> {
    Ok(|props| html! { <OwnPortfolio ..props /> })
}
