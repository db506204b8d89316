use super::area::Area;
use arcade_rules::hex::Point;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// A canvas element and its context.
#[derive(Debug)]
pub struct Bitmap {
    pub element: HtmlCanvasElement,
    pub context: CanvasRenderingContext2d,
    /// In pixels.
    pub size: Point,
}

impl Bitmap {
    /// One that is not in the page.
    pub fn new(size: Point) -> Option<Self> {
        Self::of(document().create_element("canvas").ok()?.unchecked_into(), size)
    }

    pub fn of(element: HtmlCanvasElement, size: Point) -> Option<Self> {
        let [width, height] = [size.x, size.y].map(|side| side.ceil().clamp(1.0, 8192.0));
        element.set_width(width as u32);
        element.set_height(height as u32);
        let context = element.get_context("2d").ok()??.unchecked_into();
        Some(Self { element, context, size: Point::new(width, height) })
    }

    /// Clears `area`, and keeps `paint` within it.
    pub fn repaint(&self, area: Area, paint: impl FnOnce()) {
        let (context, Area { min, max }) = (&self.context, area);
        context.save();
        context.begin_path();
        context.rect(min.x, min.y, max.x - min.x, max.y - min.y);
        context.clip();
        context.clear_rect(min.x, min.y, max.x - min.x, max.y - min.y);
        paint();
        context.restore();
    }

    /// Draws the rectangle of `source` that has this `corner` and `size`, with that corner at `to`.
    pub fn copy(&self, source: &Self, corner: Point, size: Point, to: Point) {
        self.context
            .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                &source.element,
                corner.x,
                corner.y,
                size.x,
                size.y,
                to.x,
                to.y,
                size.x,
                size.y,
            )
            .ok();
    }
}

impl Drop for Bitmap {
    /// iOS counts a canvas against a small limit until it is collected, unless it has no size.
    fn drop(&mut self) {
        self.element.set_width(0);
        self.element.set_height(0);
    }
}
