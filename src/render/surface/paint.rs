//! Turns listed items into the canvas's own calls.

use super::damage::{Area, Item};
use super::{Pose, Surface, sin};
use crate::render::sprites::Sprite;
use arcade_rules::hex::Point;
use std::f64::consts::TAU;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Sprite(Sprite),
    Arc { radius: f64, colour: &'static str, line_width: f64, share: f64 },
    Bar { size: Point, colour: &'static str },
    Line { from: Point, to: Point, width: f64, colour: &'static str, fade: (f64, f64) },
    Caption(u32),
}

impl Surface {
    pub(super) fn repaint(&self, area: Area, items: &[Item]) {
        let context = &self.context;
        let [x, y, width, height] =
            [area.left, area.top, area.right - area.left, area.bottom - area.top].map(f64::from);
        context.save();
        context.begin_path();
        context.rect(x, y, width, height);
        context.clip();
        context.clear_rect(x, y, width, height);
        let mut met = items.iter().filter(|item| item.area.meets(area));
        self.paint_all(context, &mut met, Point::default());
        context.restore();
    }

    /// The context's own corner is at `corner` among the items. Between items it has no
    /// transform, since most are plain copies that need none.
    pub(super) fn paint_all(
        &self,
        context: &Context,
        items: &mut dyn Iterator<Item = &Item>,
        corner: Point,
    ) {
        let mut opacity = 1.0;
        for &Item { shape, pose, .. } in items {
            if std::mem::replace(&mut opacity, pose.opacity) != pose.opacity {
                context.set_global_alpha(opacity);
            }
            self.paint(context, shape, Pose { at: pose.at - corner, ..pose });
        }
        context.set_global_alpha(1.0);
    }

    fn paint(&self, context: &Context, shape: Shape, pose: Pose) -> Option<()> {
        match shape {
            Shape::Sprite(Sprite { x, y, width, height, pivot }) => {
                let pixel = |x: u16, y: u16| {
                    Point::new(
                        (f64::from(x) * self.scale).round(),
                        (f64::from(y) * self.scale).round(),
                    )
                };
                let corner = pixel(x, y);
                let (size, pivot) = (
                    pixel(x + width, y + height) - corner,
                    pixel(x + pivot.0, y + pivot.1) - corner,
                );
                return copy(context, self.raster.as_ref()?, corner, size, pivot, pose);
            }
            Shape::Caption(id) => {
                let captions = self.captions.borrow();
                let caption = captions.get(id)?;
                // A layer is painted once, so a copy would save it nothing.
                if *context == self.context || !pose.is_upright() {
                    let (picture, size) = (captions.picture(caption)?, caption.size);
                    return copy(context, picture, Point::default(), size, size * 0.5, pose);
                }
                captions.write(caption, context, pose.at);
            }
            Shape::Arc { radius, colour, line_width, share } => {
                place(context, pose, self.scale);
                context.begin_path();
                context.arc(0.0, 0.0, radius, -TAU / 4.0, TAU * (share - 0.25)).ok();
                if line_width > 0.0 {
                    context.set_stroke_style_str(colour);
                    context.set_line_width(line_width);
                    context.stroke();
                } else {
                    context.set_fill_style_str(colour);
                    context.fill();
                }
            }
            Shape::Bar { size, colour } => {
                place(context, pose, self.scale);
                context.set_fill_style_str(colour);
                context.fill_rect(-size.x / 2.0, -size.y / 2.0, size.x, size.y);
            }
            Shape::Line { from, to, width, colour, fade } => {
                place(context, pose, self.scale);
                let gradient = context.create_linear_gradient(0.0, fade.0, 0.0, fade.1);
                gradient.add_color_stop(0.0, colour).ok();
                gradient.add_color_stop(1.0, &[colour, "00"].concat()).ok();
                context.set_stroke_style_canvas_gradient(&gradient);
                context.set_line_width(width);
                context.begin_path();
                context.move_to(from.x, from.y);
                context.line_to(to.x, to.y);
                context.stroke();
            }
        }
        context.reset_transform().ok()
    }
}

/// Draws the part of `picture` at `corner`, with its `pivot` at `pose`. All are in pixels.
fn copy(
    context: &Context,
    picture: &HtmlCanvasElement,
    corner: Point,
    size: Point,
    pivot: Point,
    pose: Pose,
) -> Option<()> {
    let to = if pose.is_upright() {
        pose.at - pivot
    } else {
        place(context, pose, 1.0);
        pivot * -1.0
    };
    let drawn = context
        .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
            picture, corner.x, corner.y, size.x, size.y, to.x, to.y, size.x, size.y,
        );
    if pose.is_upright() { drawn.ok() } else { context.reset_transform().ok() }
}

fn place(context: &Context, pose: Pose, scale: f64) {
    let [sine, cosine] =
        [pose.turn, pose.turn + TAU / 4.0].map(|turn| sin(turn) * scale * pose.size);
    context.set_transform(cosine, sine, -sine, cosine, pose.at.x, pose.at.y).ok();
}
