//! The layout of a prompt's picture and words, and the pause dialog.

use crate::components::{Icon, Pause};
use crate::platform::text::Text;
use crate::shell::dispatch::Dispatch;
use crate::shell::pause::PauseChange;
use crate::shell::state::GameState;
use yew::prelude::*;

/// A large picture, and words under it.
pub fn question(picture: Html, words: String) -> Html {
    html! { <><div class="hero">{picture}</div><p>{words}</p></> }
}

pub fn pause<G: GameState>(
    text: &Text,
    dispatch: &Dispatch<G>,
    quit: G::Action,
    help: G::Action,
) -> Html {
    html! {
        <Pause
            aside={question(html! { <i class="frog" /> }, text.get("trail.exit.warning"))}
            quit_label="trail.exit"
            quit_icon={Icon::BACK}
            on_resume={dispatch.on_pause(PauseChange::Resume)}
            on_quit={dispatch.on(quit)}
            on_help={dispatch.on(help)}
        />
    }
}
