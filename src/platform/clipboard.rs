//! Copying by selection. The Clipboard API is missing on plain HTTP, and denied in a bare iframe.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::HtmlDocument;
use yew::NodeRef;

/// Copies an element's text, and says whether it could. Call it from a press.
/// Where copying is refused the text stays selected, for the player to copy.
pub fn copy(element: &NodeRef) -> bool {
    let select = || window().get_selection().ok()??.select_all_children(&element.get()?).ok();
    select().is_some()
        && document().unchecked_into::<HtmlDocument>().exec_command("copy") == Ok(true)
}
