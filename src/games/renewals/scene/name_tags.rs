//! The firms' names, written once and then copied: text is the dearest thing that a canvas draws.

use super::super::wording::listed;
use crate::platform::sprites;
use crate::platform::surface::{Pose, Surface};
use arcade_rules::hex::Point;
use arcade_rules::renewals::FIRMS;
use gloo::utils::{body, document, window};
use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

const SIZE: Point = Point::new(72.0, 16.0);

#[derive(Default)]
pub struct NameTags {
    /// One name a row.
    strip: Option<HtmlCanvasElement>,
    /// Device pixels to a logical unit.
    scale: f64,
}

impl NameTags {
    pub fn prepare(&mut self, surface: &Surface) {
        let width = surface.context.canvas().map_or(1, |canvas| canvas.width());
        let scale = f64::from(width) / surface.size().x;
        if std::mem::replace(&mut self.scale, scale) != scale {
            self.strip = self.write();
        }
    }

    fn cell(&self) -> Point {
        Point::new((SIZE.x * self.scale).ceil(), (SIZE.y * self.scale).ceil())
    }

    fn write(&self) -> Option<HtmlCanvasElement> {
        let strip: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        let cell = self.cell();
        strip.set_width(cell.x as u32);
        strip.set_height(cell.y as u32 * FIRMS);
        let context = sprites::context_of(&strip)?;
        let family = window().get_computed_style(&body()).ok()??.get_property_value("font-family");
        context.set_font(&["800 11px ", &family.ok()?].concat());
        context.set_text_align("center");
        context.set_text_baseline("middle");
        context.set_line_join("round");
        context.set_line_width(3.5);
        context.set_stroke_style_str("#f6f9ff");
        context.set_fill_style_str("#1b2552");
        for firm in 0..FIRMS {
            let (name, middle) = (listed("firm", firm as usize), (f64::from(firm) + 0.5) * cell.y);
            context.set_transform(self.scale, 0.0, 0.0, self.scale, cell.x / 2.0, middle).ok();
            context.stroke_text_with_max_width(&name, 0.0, 0.0, SIZE.x - 4.0).ok();
            context.fill_text_with_max_width(&name, 0.0, 0.0, SIZE.x - 4.0).ok();
        }
        Some(strip)
    }

    /// Hangs the name from `top`, on whole pixels and within the canvas.
    pub fn draw(&self, surface: &Surface, firm: u32, top: Point, opacity: f64) {
        let Some(strip) = &self.strip else { return };
        let (cell, limit) = (self.cell(), surface.size() - SIZE);
        let corner = Point::new((top.x - SIZE.x / 2.0).min(limit.x + 4.0), top.y.min(limit.y));
        surface.begin(Pose { size: 1.0 / self.scale, opacity, ..Pose::at(Point::default()) });
        let [x, y] = [corner.x, corner.y].map(|edge| (edge * self.scale).round());
        let row = f64::from(firm) * cell.y;
        surface
            .context
            .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                strip, 0.0, row, cell.x, cell.y, x, y, cell.x, cell.y,
            )
            .ok();
        surface.mark(corner, 2.0);
        surface.mark(corner + SIZE, 2.0);
    }
}
