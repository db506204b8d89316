//! A canvas drawn in logical units, which remembers what must be wiped next frame.

use super::quality::Quality;
use super::sprites::{self, Sprite};
use arcade_rules::hex::Point;
use gloo::utils::window;
use std::cell::Cell;
use std::f64::consts::TAU;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlImageElement};

/// A box in logical units. It is empty until a point is added.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    min: Point,
    max: Point,
}

impl Area {
    pub const EMPTY: Self = Self { min: Point::new(1e6, 1e6), max: Point::new(-1e6, -1e6) };
    pub const ALL: Self = Self { min: Self::EMPTY.max, max: Self::EMPTY.min };

    /// Grown to hold everything within `reach` of `centre`.
    pub fn with(self, centre: Point, reach: f64) -> Self {
        Self {
            min: Point::new(self.min.x.min(centre.x - reach), self.min.y.min(centre.y - reach)),
            max: Point::new(self.max.x.max(centre.x + reach), self.max.y.max(centre.y + reach)),
        }
    }

    pub fn is_near(self, centre: Point, reach: f64) -> bool {
        (self.min.x - reach..self.max.x + reach).contains(&centre.x)
            && (self.min.y - reach..self.max.y + reach).contains(&centre.y)
    }
}

/// Where and how a sprite is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub at: Point,
    /// Clockwise, in radians.
    pub turn: f64,
    pub size: f64,
    pub opacity: f64,
}

impl Pose {
    pub const fn at(at: Point) -> Self {
        Self { at, turn: 0.0, size: 1.0, opacity: 1.0 }
    }
}

pub struct Surface {
    canvas: HtmlCanvasElement,
    /// The canvas's parent. Style sheets size it, and the canvas fills it in whole device pixels.
    frame: Element,
    pub context: CanvasRenderingContext2d,
    sheet: Option<HtmlImageElement>,
    raster: Option<HtmlCanvasElement>,
    /// Device pixels to a logical unit.
    scale: f64,
    size: Point,
    font_family: String,
    drawn: Cell<Area>,
    offset: Cell<Point>,
}

impl Surface {
    pub fn new(canvas: HtmlCanvasElement, sheet: Option<HtmlImageElement>) -> Option<Self> {
        let style = window().get_computed_style(&canvas).ok()??;
        Some(Self {
            frame: canvas.parent_element()?,
            context: sprites::context_of(&canvas)?,
            canvas,
            sheet,
            raster: None,
            scale: 0.0,
            size: Point::default(),
            font_family: style.get_property_value("font-family").ok()?,
            drawn: Cell::new(Area::ALL),
            offset: Cell::default(),
        })
    }

    /// Matches the canvas to its frame and the screen. `logical_width` is given the frame's CSS size.
    pub fn fit(&mut self, logical_width: &dyn Fn(Point) -> f64, quality: Quality) {
        let bounds = self.frame.get_bounding_client_rect();
        let css = Point::new(bounds.width().max(1.0), bounds.height().max(1.0));
        let native = window().device_pixel_ratio();
        let ratio = if quality < Quality::LowResolution {
            native
        } else {
            (native / 2.0).max(native.min(1.0))
        };
        let [width, height] = [css.x, css.y].map(|side| (side * ratio).round().clamp(1.0, 8192.0));
        let scale = width / logical_width(css);
        self.size = Point::new(width / scale, height / scale);
        if scale != self.scale {
            self.raster = self.sheet.as_ref().and_then(|sheet| sprites::rasterise(sheet, scale));
        }
        self.scale = scale;
        self.canvas.set_width(width as u32);
        self.canvas.set_height(height as u32);
        self.set_style("width", &pixels(width / ratio));
        self.set_style("height", &pixels(height / ratio));
        self.drawn.set(Area::ALL);
    }

    /// The canvas's size in logical units.
    pub fn size(&self) -> Point {
        self.size
    }

    pub fn to_logical(&self, client: Point) -> Point {
        let bounds = self.frame.get_bounding_client_rect();
        (client - Point::new(bounds.left(), bounds.top()))
            * (self.size().x / bounds.width().max(1.0))
    }

    pub fn has_sprites(&self) -> bool {
        self.raster.is_some()
    }

    /// Wipes all that was drawn since the last call, and all that was
    /// [marked](Self::mark), and has `draw_still` put back what stands there.
    pub fn repair(&self, draw_still: &dyn Fn(Area)) {
        let Area { min, max } = self.drawn.get();
        let [left, top] = [min.x, min.y].map(|edge| (edge * self.scale).floor().max(0.0));
        let [right, bottom] =
            [max.x.min(self.size.x), max.y.min(self.size.y)].map(|edge| (edge * self.scale).ceil());
        if left < right && top < bottom {
            let context = &self.context;
            context.save();
            context.reset_transform().ok();
            context.begin_path();
            context.rect(left, top, right - left, bottom - top);
            context.clip();
            context.clear_rect(left, top, right - left, bottom - top);
            draw_still(Area { min, max }.with(min, 1.0).with(max, 1.0));
            context.restore();
        }
        self.drawn.set(Area::EMPTY);
    }

    /// Has the next [`Self::repair`] cover everything within `reach` of `centre`.
    pub fn mark(&self, centre: Point, reach: f64) {
        self.drawn.set(self.drawn.get().with(centre, reach));
    }

    /// Readies the context for drawing by hand, with the origin at `pose`.
    pub fn begin(&self, pose: Pose) {
        let scale = self.scale * pose.size;
        let (sine, cosine) = if pose.turn == 0.0 {
            (0.0, scale)
        } else {
            (sin(pose.turn) * scale, sin(pose.turn + TAU / 4.0) * scale)
        };
        self.context
            .set_transform(
                cosine,
                sine,
                -sine,
                cosine,
                pose.at.x * self.scale,
                pose.at.y * self.scale,
            )
            .ok();
        self.context.set_global_alpha(pose.opacity.clamp(0.0, 1.0));
    }

    pub fn sprite(&self, sprite: Sprite, pose: Pose) {
        let Some(raster) = &self.raster else { return };
        let pixel = |units: u16| f64::from(units) * self.scale;
        let [x, y] = [sprite.x, sprite.y].map(|edge| pixel(edge).round());
        let [width, height] = [
            pixel(sprite.x + sprite.width).round() - x,
            pixel(sprite.y + sprite.height).round() - y,
        ];
        let mut corner =
            Point::new(x - pixel(sprite.x + sprite.pivot.0), y - pixel(sprite.y + sprite.pivot.1));
        let reach = if pose.turn == 0.0 && pose.size == 1.0 {
            // On whole pixels it is a plain copy: sharp, and the cheapest draw there is.
            corner = corner + pose.at * self.scale;
            corner = Point::new(corner.x.round(), corner.y.round());
            self.begin(Pose { at: Point::default(), size: 1.0 / self.scale, ..pose });
            1.0
        } else {
            self.begin(Pose { size: pose.size / self.scale, ..pose });
            pose.size * 1.42
        };
        self.context
            .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                raster, x, y, width, height, corner.x, corner.y, width, height,
            )
            .ok();
        let (across, down) = sprite.pivot;
        let furthest = across.max(down).max(sprite.width - across).max(sprite.height - down);
        self.mark(pose.at, f64::from(furthest) * reach + 2.0);
    }

    /// A circle: filled, or only its outline if `line_width` is above zero.
    pub fn circle(&self, pose: Pose, radius: f64, colour: &str, line_width: f64) {
        self.begin(pose);
        self.context.begin_path();
        self.context.arc(0.0, 0.0, radius, 0.0, TAU).ok();
        if line_width > 0.0 {
            self.context.set_stroke_style_str(colour);
            self.context.set_line_width(line_width);
            self.context.stroke();
        } else {
            self.context.set_fill_style_str(colour);
            self.context.fill();
        }
        self.mark(pose.at, (radius + line_width) * pose.size + 2.0);
    }

    /// A filled box with its middle at `pose`.
    pub fn bar(&self, pose: Pose, size: Point, colour: &str) {
        self.begin(pose);
        self.context.set_fill_style_str(colour);
        self.context.fill_rect(-size.x / 2.0, -size.y / 2.0, size.x, size.y);
        let half = size * (pose.size / 2.0);
        let (corner, reach) =
            if pose.turn == 0.0 { (half, 2.0) } else { (Point::default(), half.x + half.y + 2.0) };
        self.mark(pose.at - corner, reach);
        self.mark(pose.at + corner, reach);
    }

    /// Heavy outlined text, `height` high and centred on `pose`. It is squeezed to `max_width`.
    pub fn label(&self, pose: Pose, text: &str, height: f64, max_width: f64, colour: &str) {
        const FONT_SIZE: f64 = 24.0;
        let size = pose.size * height / FONT_SIZE;
        let context = &self.context;
        self.begin(Pose { size, ..pose });
        context.set_font(&["900 24px ", &self.font_family].concat());
        context.set_text_align("center");
        context.set_text_baseline("middle");
        context.set_line_join("round");
        context.set_line_width(6.0);
        context.set_stroke_style_str("#2a1226");
        context.set_fill_style_str(colour);
        let room = max_width * FONT_SIZE / height;
        context.stroke_text_with_max_width(text, 0.0, 0.0, room).ok();
        context.fill_text_with_max_width(text, 0.0, 0.0, room).ok();
        let half = Point::new(max_width * pose.size / 2.0, 0.0);
        self.mark(pose.at - half, FONT_SIZE * size);
        self.mark(pose.at + half, FONT_SIZE * size);
    }

    /// Shifts the whole canvas, for a shake. Nothing is redrawn.
    pub fn shift(&self, offset: Point) {
        if self.offset.replace(offset) != offset {
            self.set_style(
                "transform",
                &["translate(", &pixels(offset.x), ",", &pixels(offset.y), ")"].concat(),
            );
        }
    }

    fn set_style(&self, property: &str, value: &str) {
        self.canvas.style().set_property(property, value).ok();
    }
}

/// JavaScript prints the number: Rust's own float printing weighs several kilobytes.
fn pixels(length: f64) -> String {
    js_sys::Number::from(length).to_fixed(3).map(String::from).unwrap_or_default() + "px"
}

/// A sine that is good enough to look at, and far smaller than the standard library's.
pub fn sin(radians: f64) -> f64 {
    let turns = radians / TAU - (radians / TAU + 0.5).floor();
    let parabola = 8.0 * turns - 16.0 * turns * turns.abs();
    0.225 * (parabola * parabola.abs() - parabola) + parabola
}
