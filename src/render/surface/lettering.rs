//! Text is the dearest thing that a canvas draws, so what is shown frame by frame is written once and copied.

use crate::render::sprites;
use arcade_rules::hex::Point;
use std::cell::OnceCell;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement};

/// More than any one frame shows.
const MOST_KEPT: usize = 48;
const FONT_SIZE: f64 = 24.0;

/// How a text looks. Lengths are in logical units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lettering {
    pub height: f64,
    /// A wider text is squeezed to this.
    pub max_width: f64,
    pub colour: &'static str,
    pub outline: &'static str,
}

pub struct Caption {
    id: u32,
    text: String,
    lettering: Lettering,
    /// In the font's units.
    width: f64,
    /// Pixels to one of those.
    zoom: f64,
    /// In pixels. Its sides are even, so that its middle is on a whole one.
    pub size: Point,
    picture: OnceCell<Option<HtmlCanvasElement>>,
}

pub struct Captions {
    font: String,
    ruler: Context,
    /// The most recently used is last.
    kept: Vec<Caption>,
    last_id: u32,
}

impl Captions {
    /// `ruler` is any context, to measure with.
    pub fn new(font_family: String, ruler: Context) -> Self {
        Self { font: ["900 24px ", &font_family].concat(), ruler, kept: Vec::new(), last_id: 0 }
    }

    pub fn forget(&mut self) {
        self.kept.clear();
    }

    /// The id of the text's caption, and its size in pixels.
    pub fn find(&mut self, text: &str, lettering: Lettering, scale: f64) -> Option<(u32, Point)> {
        let caption = match self
            .kept
            .iter()
            .rposition(|kept| kept.lettering == lettering && kept.text == text)
        {
            Some(index) => self.kept.remove(index),
            None => self.measure(text, lettering, scale)?,
        };
        if self.kept.len() >= MOST_KEPT {
            self.kept.remove(0);
        }
        let found = (caption.id, caption.size);
        self.kept.push(caption);
        Some(found)
    }

    pub fn get(&self, id: u32) -> Option<&Caption> {
        self.kept.iter().rfind(|kept| kept.id == id)
    }

    pub fn picture<'a>(&self, caption: &'a Caption) -> Option<&'a HtmlCanvasElement> {
        let paint = || {
            let picture = sprites::canvas(caption.size.x, caption.size.y)?;
            self.write(caption, &sprites::context_of(&picture)?, caption.size * 0.5)?;
            Some(picture)
        };
        caption.picture.get_or_init(paint).as_ref()
    }

    /// Leaves the context's transform changed.
    pub fn write(&self, caption: &Caption, context: &Context, middle: Point) -> Option<()> {
        let &Caption { ref text, lettering, width, zoom, .. } = caption;
        context.set_font(&self.font);
        context.set_transform(zoom, 0.0, 0.0, zoom, middle.x, middle.y).ok()?;
        context.set_text_align("center");
        context.set_text_baseline("middle");
        context.set_line_join("round");
        context.set_line_width(6.0);
        context.set_stroke_style_str(lettering.outline);
        context.set_fill_style_str(lettering.colour);
        context.stroke_text_with_max_width(text, 0.0, 0.0, width).ok()?;
        context.fill_text_with_max_width(text, 0.0, 0.0, width).ok()
    }

    fn measure(&mut self, text: &str, lettering: Lettering, scale: f64) -> Option<Caption> {
        self.ruler.set_font(&self.font);
        let width = self.ruler.measure_text(text).ok()?.width();
        let width = width.min(lettering.max_width * FONT_SIZE / lettering.height);
        let zoom = scale * lettering.height / FONT_SIZE;
        let even = |side: f64| (side * zoom / 2.0).ceil() * 2.0;
        let size = Point::new(even(width + 8.0), even(FONT_SIZE * 1.5));
        self.last_id += 1;
        let picture = OnceCell::new();
        Some(Caption { id: self.last_id, text: text.into(), lettering, width, zoom, size, picture })
    }
}
