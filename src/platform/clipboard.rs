//! Copying by selection. The Clipboard API is missing on plain HTTP, and denied in a bare iframe.

use super::js;
use gloo::utils::{document, window};
use js_sys::Function;
use wasm_bindgen::{JsCast, JsValue};

/// Copies the text of the `index`th element that matches `selector`. Call it from a press.
/// Where copying is refused the text stays selected, for the player to copy.
pub fn copy(selector: &str, index: u32) -> Option<()> {
    let element = document().query_selector_all(selector).ok()?.item(index)?;
    let selection = call(&window(), "getSelection", &JsValue::UNDEFINED)?;
    call(&selection, "selectAllChildren", &element)?;
    call(&document(), "execCommand", &"copy".into())?.is_truthy().then_some(())
}

fn call(object: &JsValue, method: &str, argument: &JsValue) -> Option<JsValue> {
    js::get(object, method).unchecked_into::<Function>().call1(object, argument).ok()
}
