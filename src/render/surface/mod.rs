//! A canvas drawn in logical units.
//!
//! A scene lists all that it shows, every frame. The surface compares that with
//! the frame before and repaints only where they differ, so a still board costs nothing.
//! What moves a long way is better left to [`Layers`].

mod damage;
mod layers;
mod lettering;
mod paint;
mod track;

pub use layers::{Cast, Layers, Motion};
pub use lettering::Lettering;

use super::quality::Quality;
use super::sprites::{self, Sprite};
use arcade_rules::hex::Point;
use damage::{Area, Item};
use gloo::utils::window;
use lettering::Captions;
use paint::Shape;
use std::cell::{Cell, RefCell};
use std::f64::consts::TAU;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlImageElement};

/// A slow fade changes, and so is repainted, only this many times.
const OPACITY_STEPS: f64 = 12.0;

/// Where and how a shape is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub at: Point,
    /// Clockwise, in radians.
    pub turn: f64,
    pub size: f64,
    pub opacity: f64,
}

impl Pose {
    pub const ORIGIN: Self = Self::at(Point::new(0.0, 0.0));

    pub const fn at(at: Point) -> Self {
        Self { at, turn: 0.0, size: 1.0, opacity: 1.0 }
    }

    pub fn towards(self, other: Self, share: f64) -> Self {
        let mix = |from: f64, to: f64| from + (to - from) * share;
        Self {
            at: self.at.towards(other.at, share),
            turn: mix(self.turn, other.turn),
            size: mix(self.size, other.size),
            opacity: mix(self.opacity, other.opacity),
        }
    }

    fn is_upright(self) -> bool {
        self.turn == 0.0 && self.size == 1.0
    }
}

pub struct Surface {
    /// The page's time when the scene's clock was last moved on.
    pub advanced_ms: f64,
    canvas: HtmlCanvasElement,
    /// The canvas's parent. Style sheets size it, and the canvas fills it in whole device pixels.
    frame: Element,
    context: CanvasRenderingContext2d,
    sheet: Option<HtmlImageElement>,
    raster: Option<HtmlCanvasElement>,
    captions: RefCell<Captions>,
    /// Device pixels to a logical unit.
    scale: f64,
    /// The canvas's pixels to a CSS pixel.
    ratio: f64,
    quality: Quality,
    wants_contrast: bool,
    /// Counts the times that it has been fitted.
    fitting: u32,
    size: Point,
    /// This frame's items so far, and those on the canvas. All three lists keep their memory.
    listed: RefCell<Vec<Item>>,
    painted: Vec<Item>,
    damaged: Vec<Area>,
    offset: Cell<Point>,
}

impl Surface {
    pub fn new(canvas: HtmlCanvasElement, sheet: Option<HtmlImageElement>) -> Option<Self> {
        let style = window().get_computed_style(&canvas).ok()??;
        let (font, context) =
            (style.get_property_value("font-family").ok()?, sprites::context_of(&canvas)?);
        Some(Self {
            advanced_ms: 0.0,
            frame: canvas.parent_element()?,
            captions: RefCell::new(Captions::new(font, context.clone())),
            context,
            canvas,
            sheet,
            raster: None,
            scale: 0.0,
            ratio: 1.0,
            quality: Quality::Full,
            wants_contrast: false,
            fitting: 0,
            size: Point::default(),
            listed: RefCell::default(),
            painted: Vec::new(),
            damaged: Vec::new(),
            offset: Cell::default(),
        })
    }

    /// Matches the canvas to its frame and the screen. `logical_width` is given the frame's size and font size.
    pub fn fit(
        &mut self,
        logical_width: &dyn Fn(Point, f64) -> f64,
        quality: Quality,
        wants_contrast: bool,
    ) {
        let bounds = self.frame.get_bounding_client_rect();
        let css = Point::new(bounds.width().max(1.0), bounds.height().max(1.0));
        let native = window().device_pixel_ratio();
        let ratio = if quality < Quality::LowResolution {
            native
        } else {
            (native / 2.0).max(native.min(1.0))
        };
        let [width, height] = [css.x, css.y].map(|side| (side * ratio).round().clamp(1.0, 8192.0));
        let style = window().get_computed_style(&self.frame).ok().flatten();
        let font_size = style.and_then(|style| style.get_property_value("font-size").ok());
        let scale =
            width / logical_width(css, font_size.map_or(16.0, |size| js_sys::parse_float(&size)));
        self.size = Point::new(width / scale, height / scale);
        if scale != self.scale {
            self.raster = self.sheet.as_ref().and_then(|sheet| sprites::rasterise(sheet, scale));
            self.captions.get_mut().forget();
        }
        (self.scale, self.ratio, self.quality) = (scale, ratio, quality);
        self.wants_contrast = wants_contrast;
        self.fitting += 1;
        self.canvas.set_width(width as u32);
        self.canvas.set_height(height as u32);
        self.set_style("width", &pixels(width / ratio));
        self.set_style("height", &pixels(height / ratio));
        self.painted.clear();
    }

    /// The canvas's size in logical units.
    pub fn size(&self) -> Point {
        self.size
    }

    pub fn to_logical(&self, client: Point) -> Point {
        let bounds = self.frame.get_bounding_client_rect();
        (client - Point::new(bounds.left(), bounds.top())) * (self.size.x / bounds.width().max(1.0))
    }

    /// Whether thin and faint marks should be bolder.
    pub fn wants_contrast(&self) -> bool {
        self.wants_contrast
    }

    pub fn has_sprites(&self) -> bool {
        self.raster.is_some()
    }

    pub fn sprite(&self, sprite: Sprite, pose: Pose) {
        let pivot = Point::new(sprite.pivot.0.into(), sprite.pivot.1.into());
        let size = Point::new(sprite.width.into(), sprite.height.into());
        self.list(Shape::Sprite(sprite), pose, pivot * -1.0, size - pivot);
    }

    /// A circle: filled, or only its outline if `line_width` is above zero.
    pub fn circle(&self, pose: Pose, radius: f64, colour: &'static str, line_width: f64) {
        self.arc(pose, radius, colour, line_width, 1.0);
    }

    /// A `share` of a circle, clockwise from the top.
    pub fn arc(&self, pose: Pose, radius: f64, colour: &'static str, line_width: f64, share: f64) {
        let reach = Point::new(1.0, 1.0) * (radius + line_width / 2.0);
        self.list(Shape::Arc { radius, colour, line_width, share }, pose, reach * -1.0, reach);
    }

    /// A filled box with its middle at `pose`.
    pub fn bar(&self, pose: Pose, size: Point, colour: &'static str) {
        self.list(Shape::Bar { size, colour }, pose, size * -0.5, size * 0.5);
    }

    /// A line that is whole below the height `fade.0` and gone above `fade.1`. Its colour is `#rrggbb`.
    pub fn fading_line(
        &self,
        from: Point,
        to: Point,
        width: f64,
        colour: &'static str,
        fade: (f64, f64),
    ) {
        let reach = Point::new(width, width);
        let min = Point::new(from.x.min(to.x), from.y.min(to.y).max(fade.1)) - reach;
        let max = Point::new(from.x.max(to.x), from.y.max(to.y)) + reach;
        self.list(Shape::Line { from, to, width, colour, fade }, Pose::ORIGIN, min, max);
    }

    /// Heavy text with a dark outline, `height` high and centred on `pose`. It is squeezed to `max_width`.
    pub fn label(&self, pose: Pose, text: &str, height: f64, max_width: f64, colour: &'static str) {
        self.write(pose, text, Lettering { height, max_width, colour, outline: "#2a1226" });
    }

    pub fn write(&self, pose: Pose, text: &str, lettering: Lettering) {
        if let Some((id, size)) = self.captions.borrow_mut().find(text, lettering, self.scale) {
            let half = size * (0.5 / self.scale);
            self.list(Shape::Caption(id), pose, half * -1.0, half);
        }
    }

    /// `min` and `max` are the corners of the shape's box, from its own origin.
    fn list(&self, shape: Shape, pose: Pose, mut min: Point, mut max: Point) {
        // On whole pixels an upright picture is a plain copy: sharp, and the cheapest draw there is.
        let at = Point::new((pose.at.x * self.scale).round(), (pose.at.y * self.scale).round());
        let opacity = (pose.opacity.min(1.0) * OPACITY_STEPS).round() / OPACITY_STEPS;
        if pose.turn != 0.0 {
            let reach = Point::new(max.x.max(-min.x), max.y.max(-min.y));
            let [sine, cosine] = [pose.turn, pose.turn + TAU / 4.0].map(|turn| sin(turn).abs());
            max = Point::new(reach.x * cosine + reach.y * sine, reach.x * sine + reach.y * cosine);
            min = max * -1.0;
        }
        let area =
            Area::around(at + min * (self.scale * pose.size), at + max * (self.scale * pose.size));
        if opacity > 0.0 {
            self.listed.borrow_mut().push(Item { pose: Pose { at, opacity, ..pose }, shape, area });
        }
    }

    /// Brings the canvas up to what has been listed since the last call.
    pub fn present(&mut self) {
        let mut listed = self.listed.take();
        let whole = Area::around(Point::default(), self.size * self.scale);
        listed.retain(|item| item.area.meets(whole));
        damage::find(&mut self.painted, &listed, &mut self.damaged);
        for &area in &self.damaged {
            self.repaint(area, &listed);
        }
        std::mem::swap(&mut self.painted, &mut listed);
        listed.clear();
        self.listed.replace(listed);
    }

    /// Shifts the whole canvas, for a shake. Nothing is redrawn.
    pub fn shift(&self, offset: Point) {
        let offset = Point::new(offset.x.round(), offset.y.round());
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

/// How far `elapsed_ms` is through `length_ms`, from 0 to 1.
pub fn progress(elapsed_ms: f64, length_ms: f64) -> f64 {
    (elapsed_ms / length_ms).clamp(0.0, 1.0)
}
