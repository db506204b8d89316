//! Reads a file that the player has chosen or dropped. Nothing of it leaves the page.

use super::js;
use gloo::utils::document;
use js_sys::Promise;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, File, FileReader, HtmlCanvasElement, HtmlImageElement};

const DECODE_TIMEOUT_MS: u32 = 20_000;

pub struct Pixels {
    pub width: usize,
    /// Red, green, blue and opacity, in reading order.
    pub bytes: Vec<u8>,
}

pub async fn text(file: &File) -> Option<String> {
    JsFuture::from(file.text()).await.ok()?.as_string()
}

/// The picture, scaled so that its longer side is `side` pixels. `None` if the browser cannot read it.
pub async fn pixels(file: &File, side: f64) -> Option<Pixels> {
    // The page's security policy allows `data:` pictures, and not `blob:` ones.
    let reader = FileReader::new().ok()?;
    let read = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(resolve.unchecked_ref())));
    reader.read_as_data_url(file).ok()?;
    JsFuture::from(read).await.ok()?;
    let image = HtmlImageElement::new().ok()?;
    image.set_src(&reader.result().ok()?.as_string()?);
    js::within(DECODE_TIMEOUT_MS, image.decode().unchecked_ref()).await?;

    // A drawing may have no size of its own.
    let [width, height] =
        [image.natural_width(), image.natural_height()].map(|length| f64::from(length.max(1)));
    let [width, height] =
        [width, height].map(|length| (length * side / width.max(height)).round().max(1.0));
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context
        .draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)
        .ok()?;
    let bytes = context.get_image_data(0.0, 0.0, width, height).ok()?.data().0;
    Some(Pixels { width: width as usize, bytes })
}
