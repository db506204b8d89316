//! The page of Bubble Trail's editor. Plain links lead to it and from it, so it needs no router.

use super::placeholder::{show, use_title};
use super::quests::share_button;
use crate::components::lazy::{View, use_lazy};
use crate::games::trail::editor::Editor;
use crate::platform::split::{SplitLoaderError, wasm_split};
use yew::prelude::*;

/// As the loader calls the page, and the prefix of its name in the catalogue.
pub const NAME: &str = "trail-editor";

#[wasm_split(trail_editor, fallible)]
fn load() -> Result<View<()>, SplitLoaderError> {
    Ok(
        |()| html! { <Editor share={share_button(Some("share.button"), "trail.editor.share_line")} /> },
    )
}

#[component]
pub fn EditorPage() -> Html {
    use_title(NAME);
    show(NAME, use_lazy(|| Box::pin(load()), true), ())
}
