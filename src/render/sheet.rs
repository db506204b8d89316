//! A game's sprite sheet.

use super::frame::Frame;
use crate::platform::{js, page};
use arcade_rules::hex::Point;
use js_sys::Promise;
use wasm_bindgen::JsCast;
use web_sys::HtmlImageElement;

/// After this long the game starts with plain shapes.
const SHEET_TIMEOUT_MS: u32 = 8_000;

/// The sheet at `path` in `assets/`, unless it is missing, damaged or too slow.
pub async fn load_sheet(path: &str) -> Option<HtmlImageElement> {
    let image = HtmlImageElement::new().ok()?;
    let loaded = Promise::new(&mut |resolve, reject| {
        image.set_onload(Some(resolve.unchecked_ref()));
        image.set_onerror(Some(reject.unchecked_ref()));
    });
    image.set_src(&page::asset_url(path));
    if js::within(SHEET_TIMEOUT_MS, &loaded).await.is_none() {
        js::warn(&format!("{path} could not be loaded, so plain shapes are drawn"));
        return None;
    }
    Some(image)
}

/// What sprites are made from.
pub struct Sheet {
    pub image: Option<HtmlImageElement>,
    pub size: Point,
    pub draw_plain: fn(&mut Frame),
}
