//! Brings the page's canvas up to a [`Frame`], by painting only where it differs from the one before.

mod bitmap;
mod paint;

pub use paint::Caption;

use super::frame::{Area, Frame, Item};
use crate::platform::{js, page};
use arcade_rules::hex::Point;
use bitmap::Bitmap;
use js_sys::Promise;
use paint::Painter;
use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, HtmlImageElement};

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

/// All the pixels that are kept for one size of canvas. A browser may drop any of them, and the
/// cure is to make a new one.
pub struct Canvas {
    screen: Bitmap,
    /// The frame's still items.
    still: Bitmap,
    painter: Painter,
    /// What is on the screen.
    painted: Frame,
}

impl Canvas {
    /// `size` is in pixels, and `scale` is the pixels to a logical unit.
    pub fn new(screen: &HtmlCanvasElement, size: Point, scale: f64, sheet: &Sheet, font: &str) -> Option<Self> {
        Some(Self {
            screen: Bitmap::of(screen.clone(), size)?,
            still: Bitmap::new(size)?,
            painter: Painter::new(sheet, scale, font)?,
            painted: Frame::default(),
        })
    }

    pub fn elements(&self) -> [&HtmlCanvasElement; 3] {
        [&self.screen, &self.still, &self.painter.sprites].map(|bitmap| &bitmap.element)
    }

    /// Paints `frame`, and empties it for the next.
    pub fn present(&mut self, frame: &mut Frame) {
        let shake = frame.shake * frame.scale;
        let shake = Point::new(shake.x.round(), shake.y.round());
        let still_change = Area::changed(&self.painted.still, &frame.still);
        if let Some(area) = still_change {
            self.still.repaint(area, || self.paint(&self.still, &frame.still, area, Point::default()));
        }
        let change = if shake == Point::default() && self.painted.shake == shake {
            let moving_change = Area::changed(&self.painted.moving, &frame.moving);
            still_change.into_iter().chain(moving_change).reduce(Area::join)
        } else {
            Some(Area::around(Point::default(), self.screen.size))
        };
        if let Some(area) = change {
            self.screen.repaint(area, || {
                if !frame.still.is_empty() {
                    self.screen.copy(&self.still, Point::default(), self.still.size, shake);
                }
                self.paint(&self.screen, &frame.moving, area, shake);
            });
        }
        self.painted.shake = shake;
        for (painted, listed) in [(&mut self.painted.still, &mut frame.still), (&mut self.painted.moving, &mut frame.moving)] {
            std::mem::swap(painted, listed);
            listed.clear();
        }
    }

    fn paint(&self, target: &Bitmap, items: &[Item], area: Area, offset: Point) {
        self.painter.paint(target, &mut items.iter().filter(|item| item.area.meets(area)), offset);
    }
}
