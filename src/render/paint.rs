//! Turns items into the canvas's own calls.

use super::bitmap::Bitmap;
use super::frame::{Frame, Item};
use super::shape::{Caption, Pose, Shape, Sprite};
use super::sheet::Sheet;
use super::tween::sin;
use arcade_rules::hex::Point;
use std::cell::RefCell;
use std::f64::consts::TAU;
use std::rc::Rc;
use web_sys::{CanvasGradient, CanvasRenderingContext2d as Context};

/// Words are set at this size, and then scaled.
const FONT_SIZE: f64 = 24.0;
const OUTLINE: f64 = 6.0;

type Fade = (&'static str, (f64, f64));

pub struct Painter {
    /// The sheet, at this scale.
    pub sprites: Bitmap,
    scale: f64,
    font: Rc<str>,
    /// The latest line's, with its colour and heights.
    gradient: RefCell<Option<(Fade, CanvasGradient)>>,
}

impl Painter {
    pub fn new(sheet: &Sheet, scale: f64, font_family: &str) -> Option<Self> {
        let size = sheet.size * scale;
        let font = format!("900 24px {font_family}").into();
        let painter =
            Self { sprites: Bitmap::new(size)?, scale, font, gradient: RefCell::default() };
        if let Some(image) = &sheet.image {
            let context = &painter.sprites.context;
            context
                .draw_image_with_html_image_element_and_dw_and_dh(image, 0.0, 0.0, size.x, size.y)
                .ok();
        } else {
            let mut frame = Frame { scale, ..Frame::default() };
            (sheet.draw_plain)(&mut frame);
            painter.paint(&painter.sprites, &mut frame.moving.iter(), Point::default());
        }
        Some(painter)
    }

    pub fn paint(&self, target: &Bitmap, items: &mut dyn Iterator<Item = &Item>, offset: Point) {
        let (mut opacity, mut is_transformed) = (1.0, false);
        for &Item { ref shape, pose, .. } in items {
            if std::mem::replace(&mut opacity, pose.opacity) != pose.opacity {
                target.context.set_global_alpha(opacity);
            }
            // Pictures are already in pixels, and most are plain copies that need no transform.
            let is_picture = matches!(shape, Shape::Sprite(_) | Shape::Text(_));
            let mut at = pose.at + offset;
            if !is_picture || pose.turn != 0.0 || pose.size != 1.0 {
                place(
                    &target.context,
                    Pose { at, ..pose },
                    if is_picture { 1.0 } else { self.scale },
                );
                (at, is_transformed) = (Point::default(), true);
            } else if std::mem::take(&mut is_transformed) {
                target.context.reset_transform().ok();
            }
            self.paint_shape(target, shape, at);
        }
    }

    fn paint_shape(&self, target: &Bitmap, shape: &Shape, at: Point) -> Option<()> {
        let context = &target.context;
        match *shape {
            Shape::Sprite(Sprite { x, y, width, height, pivot }) => {
                let pixel = |units: u16| (f64::from(units) * self.scale).round();
                let [corner, end, pivot] = [(0, 0), (width, height), pivot]
                    .map(|(across, down)| Point::new(pixel(x + across), pixel(y + down)));
                target.copy(&self.sprites, corner, end - corner, at + corner - pivot);
            }
            Shape::Text(ref caption) => {
                let (mut picture, font) = (caption.picture.borrow_mut(), Rc::downgrade(&self.font));
                if !picture.as_ref().is_some_and(|(maker, _)| maker.ptr_eq(&font)) {
                    *picture = Some((font, self.write(caption, context)?));
                }
                let (_, picture) = picture.as_ref()?;
                target.copy(picture, Point::default(), picture.size, at - picture.size * 0.5);
            }
            Shape::Arc { radius, colour, width, share } => {
                context.begin_path();
                context.arc(0.0, 0.0, radius, -TAU / 4.0, TAU * (share - 0.25)).ok();
                if width > 0.0 {
                    context.set_stroke_style_str(colour);
                    context.set_line_width(width);
                    context.stroke();
                } else {
                    context.set_fill_style_str(colour);
                    context.fill();
                }
            }
            Shape::Bar { size, colour } => {
                context.set_fill_style_str(colour);
                context.fill_rect(-size.x / 2.0, -size.y / 2.0, size.x, size.y);
            }
            Shape::Line { from, to, width, colour, fade } => {
                let mut latest = self.gradient.borrow_mut();
                latest.take_if(|(made_for, _)| *made_for != (colour, fade));
                let (_, gradient) =
                    latest.get_or_insert_with(|| ((colour, fade), fading(context, colour, fade)));
                context.set_stroke_style_canvas_gradient(gradient);
                context.set_line_width(width);
                context.begin_path();
                context.move_to(from.x, from.y);
                context.line_to(to.x, to.y);
                context.stroke();
            }
        }
        Some(())
    }

    /// `ruler` is any context, to measure with.
    fn write(&self, Caption { words, lettering, .. }: &Caption, ruler: &Context) -> Option<Bitmap> {
        ruler.set_font(&self.font);
        let width = ruler
            .measure_text(words)
            .ok()?
            .width()
            .min(lettering.max_width * FONT_SIZE / lettering.height);
        let zoom = self.scale * lettering.height / FONT_SIZE;
        // Even sides put its middle on a whole pixel.
        let even = |side: f64| (side * zoom / 2.0).ceil() * 2.0;
        let picture = Bitmap::new(Point::new(even(width + OUTLINE + 2.0), even(FONT_SIZE * 1.5)))?;
        let context = &picture.context;
        place(context, Pose::at(picture.size * 0.5), zoom);
        context.set_font(&self.font);
        context.set_text_align("center");
        context.set_text_baseline("middle");
        context.set_line_join("round");
        context.set_line_width(OUTLINE);
        context.set_stroke_style_str(lettering.outline);
        context.set_fill_style_str(lettering.colour);
        context.stroke_text_with_max_width(words, 0.0, 0.0, width).ok()?;
        context.fill_text_with_max_width(words, 0.0, 0.0, width).ok()?;
        Some(picture)
    }
}

fn fading(context: &Context, colour: &str, (whole_y, gone_y): (f64, f64)) -> CanvasGradient {
    let gradient = context.create_linear_gradient(0.0, whole_y, 0.0, gone_y);
    gradient.add_color_stop(0.0, colour).ok();
    gradient.add_color_stop(1.0, &format!("{colour}00")).ok();
    gradient
}

fn place(context: &Context, pose: Pose, scale: f64) {
    let [sine, cosine] =
        [pose.turn, pose.turn + TAU / 4.0].map(|turn| sin(turn) * scale * pose.size);
    context.set_transform(cosine, sine, -sine, cosine, pose.at.x, pose.at.y).ok();
}
