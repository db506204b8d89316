//! Reads a file that the player has chosen or dropped. Nothing of it leaves the page.

use super::js;
use gloo::utils::document;
use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, CanvasRenderingContext2d, Event, File, FileReader, HtmlCanvasElement, HtmlImageElement,
    HtmlInputElement,
};

const DECODE_TIMEOUT_MS: u32 = 20_000;

pub struct Pixels {
    pub width: usize,
    /// Red, green, blue and opacity, in reading order.
    pub bytes: Vec<u8>,
}

/// UTF-8, or UTF-16 with a byte-order mark.
pub async fn text(file: &File) -> Option<String> {
    read(file, FileReader::read_as_text).await
}

async fn read(file: &File, how: fn(&FileReader, &Blob) -> Result<(), JsValue>) -> Option<String> {
    let reader = FileReader::new().ok()?;
    let read = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(resolve.unchecked_ref())));
    how(&reader, file).ok()?;
    JsFuture::from(read).await.ok()?;
    reader.result().ok()?.as_string()
}

/// The file that has been chosen in the input that `event` is from.
pub fn chosen(event: &Event) -> Option<File> {
    let input: HtmlInputElement = event.target()?.unchecked_into();
    let file = input.files()?.get(0);
    // Or the same file could not be chosen again.
    input.set_value("");
    file
}

/// The picture, scaled so that its longer side is `side` pixels. `None` if the browser cannot read it.
pub async fn pixels(file: &File, side: f64) -> Option<Pixels> {
    // The page's security policy allows `data:` pictures, and not `blob:` ones.
    let image = HtmlImageElement::new().ok()?;
    image.set_src(&read(file, FileReader::read_as_data_url).await?);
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
