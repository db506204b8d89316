//! Brings the page's canvas up to a [`Frame`], by painting only where it differs from the one before.

use super::area::Area;
use super::bitmap::Bitmap;
use super::frame::{Frame, Item, changed_area};
use super::paint::Painter;
use super::sheet::Sheet;
use arcade_rules::hex::Point;
use web_sys::HtmlCanvasElement;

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
    pub fn new(
        screen: &HtmlCanvasElement,
        size: Point,
        scale: f64,
        sheet: &Sheet,
        font: &str,
    ) -> Option<Self> {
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
        let still_change = changed_area(&self.painted.still, &frame.still);
        if let Some(area) = still_change {
            self.still
                .repaint(area, || self.paint(&self.still, &frame.still, area, Point::default()));
        }
        let change = if shake == Point::default() && self.painted.shake == shake {
            let moving_change = changed_area(&self.painted.moving, &frame.moving);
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
        for (painted, listed) in [
            (&mut self.painted.still, &mut frame.still),
            (&mut self.painted.moving, &mut frame.moving),
        ] {
            std::mem::swap(painted, listed);
            listed.clear();
        }
    }

    fn paint(&self, target: &Bitmap, items: &[Item], area: Area, offset: Point) {
        self.painter.paint(target, &mut items.iter().filter(|item| item.area.meets(area)), offset);
    }
}
