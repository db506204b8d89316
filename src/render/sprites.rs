//! A game's SVG sheet, rasterised once for the canvas's scale.

use crate::platform::{js, page};
use gloo::utils::document;
use js_sys::Promise;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

/// After this long the game starts with plain shapes.
const LOAD_TIMEOUT_MS: u32 = 8_000;

/// A part of a sheet, in the sheet's units, which are also the canvas's logical units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub x: u16,
    pub y: u16,
    pub width: u16,
    pub height: u16,
    /// The point, within the part, that is put in place and turned about.
    pub pivot: (u16, u16),
}

impl Sprite {
    /// One square of a sheet's grid, turned about its middle.
    pub const fn square(side: u16, column: u16, row: u16) -> Self {
        Self {
            x: column * side,
            y: row * side,
            width: side,
            height: side,
            pivot: (side / 2, side / 2),
        }
    }
}

/// The sheet at `path` in `assets/`, unless it is missing, damaged or too slow.
pub async fn load(path: &str) -> Option<HtmlImageElement> {
    let image = HtmlImageElement::new().ok()?;
    let loaded = Promise::new(&mut |resolve, reject| {
        image.set_onload(Some(resolve.unchecked_ref()));
        image.set_onerror(Some(reject.unchecked_ref()));
    });
    image.set_src(&page::asset_url(path));
    if js::within(LOAD_TIMEOUT_MS, &loaded).await.is_none() {
        js::warn(&format!("{path} could not be loaded, so plain shapes are drawn"));
        return None;
    }
    Some(image)
}

/// The sheet as pixels, `scale` to a unit.
pub fn rasterise(sheet: &HtmlImageElement, scale: f64) -> Option<HtmlCanvasElement> {
    let [width, height] =
        [sheet.natural_width(), sheet.natural_height()].map(|side| f64::from(side) * scale);
    let canvas = canvas(width, height)?;
    context_of(&canvas)?
        .draw_image_with_html_image_element_and_dw_and_dh(sheet, 0.0, 0.0, width, height)
        .ok()?;
    Some(canvas)
}

pub fn canvas(width: f64, height: f64) -> Option<HtmlCanvasElement> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(width.ceil() as u32);
    canvas.set_height(height.ceil() as u32);
    Some(canvas)
}

pub fn context_of(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}
