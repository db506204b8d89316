//! Gives the keys a place again when a change of screen has taken theirs away.

use super::model::Model;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

pub fn follow(before: &Model, model: &Model) -> Option<()> {
    let screen = |model: &Model| {
        let flags = [model.is_running(), model.offers_shuffle, model.trouble.is_some()];
        (model.save.place, model.save.level, model.dialog, flags)
    };
    // An embed must not pull the focus away from its host page.
    if screen(before) == screen(model) || !document().has_focus().ok()? {
        return None;
    }
    let find = |selector| document().query_selector(selector).ok().flatten();
    if find("button:enabled:focus,select:focus,a:focus,[aria-modal]:focus").is_some() {
        return None;
    }
    let place = find("[aria-modal]").or(find(".start .main")).or(find("canvas"))?;
    place.unchecked_into::<HtmlElement>().focus().ok()
}
