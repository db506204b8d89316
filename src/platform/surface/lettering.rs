//! Text, written once and then copied: it is the dearest thing that a canvas draws.

use crate::platform::sprites::context_of;
use arcade_rules::hex::Point;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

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

struct Caption {
    id: u32,
    text: String,
    lettering: Lettering,
    picture: HtmlCanvasElement,
    size: Point,
}

pub struct Captions {
    font: String,
    /// The most recently used is last.
    kept: Vec<Caption>,
    last_id: u32,
}

impl Captions {
    pub fn new(font_family: String) -> Self {
        Self { font: ["900 24px ", &font_family].concat(), kept: Vec::new(), last_id: 0 }
    }

    pub fn forget(&mut self) {
        self.kept.clear();
    }

    /// The id of the text's picture, and its size in pixels.
    pub fn find(&mut self, text: &str, lettering: Lettering, scale: f64) -> Option<(u32, Point)> {
        let caption = match self
            .kept
            .iter()
            .rposition(|kept| kept.lettering == lettering && kept.text == text)
        {
            Some(index) => self.kept.remove(index),
            None => self.write(text, lettering, scale)?,
        };
        if self.kept.len() >= MOST_KEPT {
            self.kept.remove(0);
        }
        let found = (caption.id, caption.size);
        self.kept.push(caption);
        Some(found)
    }

    pub fn picture(&self, id: u32) -> Option<(&HtmlCanvasElement, Point)> {
        self.kept.iter().rfind(|kept| kept.id == id).map(|kept| (&kept.picture, kept.size))
    }

    fn write(&mut self, text: &str, lettering: Lettering, scale: f64) -> Option<Caption> {
        let picture: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        let context = context_of(&picture)?;
        context.set_font(&self.font);
        let width = context
            .measure_text(text)
            .ok()?
            .width()
            .min(lettering.max_width * FONT_SIZE / lettering.height);
        // Even sides, so that its middle is on a whole pixel.
        let zoom = scale * lettering.height / FONT_SIZE;
        let [across, down] =
            [width + 8.0, FONT_SIZE * 1.5].map(|side| (side * zoom / 2.0).ceil() * 2.0);
        picture.set_width(across as u32);
        picture.set_height(down as u32);
        // Resizing has reset the context.
        context.set_font(&self.font);
        context.set_transform(zoom, 0.0, 0.0, zoom, across / 2.0, down / 2.0).ok()?;
        context.set_text_align("center");
        context.set_text_baseline("middle");
        context.set_line_join("round");
        context.set_line_width(6.0);
        context.set_stroke_style_str(lettering.outline);
        context.set_fill_style_str(lettering.colour);
        context.stroke_text_with_max_width(text, 0.0, 0.0, width).ok()?;
        context.fill_text_with_max_width(text, 0.0, 0.0, width).ok()?;
        self.last_id += 1;
        Some(Caption {
            id: self.last_id,
            text: text.into(),
            lettering,
            picture,
            size: Point::new(across, down),
        })
    }
}
