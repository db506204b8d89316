//! Small canvases over the board, which the browser's compositor moves while the page sleeps.
//!
//! A scene lists each moving picture with its pose at any time to come. One that is already on
//! that course is left alone, so a scene may list them all whenever it wakes.

use super::damage::{Area, Item};
use super::track::{Property, Track};
use super::{Pose, Surface};
use crate::platform::js;
use crate::render::frames::GENTLE_FRAME_MS;
use crate::render::quality::Quality;
use crate::render::sprites;
use arcade_rules::hex::Point;
use gloo::utils::document;
use js_sys::{Array, Function, JSON, Reflect};
use std::cell::RefCell;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlElement;

/// A new canvas costs several times as much as painting an old one, so they are kept: up to this
/// many times the board's area. Their sides are multiples of `SIDE_STEP`, so that more pictures fit each.
const SPARE_BOARDS: u32 = 2;
const SIDE_STEP: i32 = 32;

/// How a picture is shown.
#[derive(Clone, Copy)]
pub struct Motion<'a> {
    /// The higher covers the lower.
    pub depth: u32,
    /// On the scene's clock. From then on the picture stays as it is.
    pub until_ms: f64,
    pub pose_at: &'a dyn Fn(f64) -> Pose,
    /// Whether the pose's size is that of its height alone.
    pub keeps_width: bool,
}

impl<'a> Motion<'a> {
    pub fn new(depth: u32, until_ms: f64, pose_at: &'a dyn Fn(f64) -> Pose) -> Self {
        Self { depth, until_ms, pose_at, keeps_width: false }
    }
}

/// What a scene keeps from one frame to the next.
#[derive(Default)]
pub struct Layers {
    /// The layers' parent, which is beside the board's canvas.
    holder: Option<Layer>,
    board: Option<Layer>,
    fitting: u32,
    shown: Vec<Layer>,
    /// The most recently shown is last.
    spare: Vec<Layer>,
}

/// One frame's moving pictures, as they are listed.
pub struct Cast<'a> {
    surface: &'a Surface,
    now_ms: f64,
    is_running: bool,
    /// A layer is left alone if it is on course for this long.
    lasts_ms: f64,
    parts: RefCell<Vec<Part>>,
    shake: RefCell<Part>,
}

#[derive(Clone, Default)]
struct Part {
    picture: Vec<Item>,
    depth: u32,
    keeps_width: bool,
    track: Track,
}

struct Layer {
    element: HtmlElement,
    /// Its canvas's, in pixels.
    size: [i32; 2],
    part: Part,
    animation: JsValue,
}

impl<'a> Cast<'a> {
    /// Unless the scene's clock `is_running`, everything stands where it is at `now_ms`.
    pub fn new(surface: &'a Surface, now_ms: f64, is_running: bool) -> Self {
        let cast = Self {
            surface,
            now_ms,
            is_running,
            lasts_ms: f64::INFINITY,
            parts: RefCell::default(),
            shake: <_>::default(),
        };
        cast.shake(now_ms, &|_| Pose::ORIGIN);
        cast
    }

    /// Promises that, while its clock runs, the scene will list everything again within `ms`.
    pub fn lasting(self, ms: f64) -> Self {
        if self.is_running { Self { lasts_ms: ms, ..self } } else { self }
    }

    /// `draw` lists the picture on the surface, about [`Pose::ORIGIN`].
    pub fn show(&self, Motion { depth, until_ms, pose_at, keeps_width }: Motion, draw: &dyn Fn()) {
        let first = self.surface.listed.borrow().len();
        draw();
        let picture = self.surface.listed.borrow_mut().split_off(first);
        if !picture.is_empty() {
            let track = self.sample(until_ms, pose_at);
            self.parts.borrow_mut().push(Part { picture, depth, keeps_width, track });
        }
    }

    /// Moves the board and all that is over it.
    pub fn shake(&self, until_ms: f64, pose_at: &dyn Fn(f64) -> Pose) {
        self.shake.borrow_mut().track = self.sample(until_ms, pose_at);
    }

    fn sample(&self, until_ms: f64, pose_at: &dyn Fn(f64) -> Pose) -> Track {
        Track::sample(self.now_ms, if self.is_running { until_ms } else { self.now_ms }, pose_at)
    }
}

impl Layers {
    /// Brings the page up to `cast`.
    pub fn present(&mut self, cast: &Cast) -> Option<()> {
        let surface = cast.surface;
        if self.holder.is_none() {
            let holder = Layer::of(document().create_element("div").ok()?.unchecked_into());
            holder.element.set_class_name("layers");
            surface.canvas.insert_adjacent_element("afterend", &holder.element).ok()?;
            self.holder = Some(holder);
            self.board = Some(Layer::of(surface.canvas.clone().into()));
        }
        let (holder, board) = (self.holder.as_mut()?, self.board.as_mut()?);
        if std::mem::replace(&mut self.fitting, surface.fitting) != surface.fitting {
            holder.element.set_text_content(None);
            self.shown.iter().for_each(Layer::stop);
            self.shown.clear();
            self.spare.clear();
        }
        let shake = cast.shake.take();
        for layer in [&mut *holder, board] {
            if !layer.is_playing(&shake, cast) {
                layer.play(shake.clone(), cast);
            }
        }

        let mut before = std::mem::take(&mut self.shown);
        let mut changed = Vec::new();
        for part in cast.parts.take() {
            match before.iter().position(|layer| layer.is_playing(&part, cast)) {
                Some(index) => self.shown.push(before.remove(index)),
                None => changed.push(part),
            }
        }
        let mut unpainted = Vec::new();
        for part in changed {
            match before.iter().position(|layer| layer.part.picture == part.picture) {
                Some(index) => self.shown.push(before.remove(index).playing(part, cast)),
                None => unpainted.push(part),
            }
        }
        for layer in before {
            layer.stop();
            layer.element.remove();
            self.spare.push(layer);
        }
        for part in unpainted {
            let layer = Layer::painted(&part, surface, &mut self.spare)?;
            holder.element.append_child(&layer.element).ok()?;
            self.shown.push(layer.playing(part, cast));
        }
        let most_pixels = SPARE_BOARDS * surface.canvas.width() * surface.canvas.height();
        while self.spare.iter().map(Layer::pixels).sum::<u32>() > most_pixels {
            self.spare.remove(0);
        }
        Some(())
    }
}

impl Part {
    fn css(&self, property: Property, step: usize, surface: &Surface) -> String {
        let pose = self.track.pose(step);
        if property == Property::Opacity {
            return decimal(pose.opacity);
        }
        // At rest it is on whole pixels, and so is sharp.
        let rests = pose.at == self.track.pose(step + 1).at;
        let [x, y] = [pose.at.x, pose.at.y].map(|units| {
            let pixels = units * surface.scale;
            decimal(if rests { pixels.round() } else { pixels } / surface.ratio)
        });
        let mut transform = ["translate(", &x, "px,", &y, "px)"].concat();
        // Between keyframes, a browser takes a missing end of the list to change nothing.
        if !pose.is_upright() {
            let scale = if self.keeps_width { "rad) scaleY(" } else { "rad) scale(" };
            transform +=
                &[" rotate(", &decimal(pose.turn), scale, &decimal(pose.size), ")"].concat();
        }
        transform
    }
}

impl Layer {
    fn of(element: HtmlElement) -> Self {
        let track = Track::sample(0.0, 0.0, &|_| Pose::ORIGIN);
        Self {
            element,
            size: [0; 2],
            part: Part { track, ..Part::default() },
            animation: JsValue::NULL,
        }
    }

    /// A canvas with the picture's origin on its parent's corner: the best of `spare`, or a new one.
    fn painted(part: &Part, surface: &Surface, spare: &mut Vec<Self>) -> Option<Self> {
        let Area { left, top, right, bottom } = Area::of(&part.picture);
        let size = [right - left, bottom - top].map(|side| (side / SIDE_STEP + 1) * SIDE_STEP);
        let fits = |layer: &Self| (0..2).all(|n| (size[n]..3 * size[n]).contains(&layer.size[n]));
        let waste =
            |layer: &Self| if layer.part.picture == part.picture { 0 } else { layer.pixels() };
        let best = (0..spare.len()).filter(|&n| fits(&spare[n])).min_by_key(|&n| waste(&spare[n]));
        let layer = match best {
            Some(index) => spare.remove(index),
            None => {
                Self { size, ..Self::of(sprites::canvas(size[0].into(), size[1].into())?.into()) }
            }
        };
        if layer.part.picture == part.picture {
            return Some(layer);
        }
        let ([width, height], context) =
            (layer.size, sprites::context_of(layer.element.unchecked_ref())?);
        context.clear_rect(0.0, 0.0, width.into(), height.into());
        surface.paint_all(&context, &mut part.picture.iter(), Point::new(left.into(), top.into()));
        let length = |pixels: i32| decimal(f64::from(pixels) / surface.ratio) + "px ";
        for (property, value) in [
            ("left", length(left)),
            ("top", length(top)),
            ("width", length(width)),
            ("transform-origin", length(-left) + &length(-top)),
        ] {
            layer.set_style(property, &value);
        }
        Some(layer)
    }

    fn pixels(&self) -> u32 {
        (self.size[0] * self.size[1]) as u32
    }

    fn playing(mut self, part: Part, cast: &Cast) -> Self {
        self.play(part, cast);
        self
    }

    fn is_playing(&self, part: &Part, cast: &Cast) -> bool {
        (cast.is_running || self.animation.is_null())
            && self.part.depth == part.depth
            && self.part.picture == part.picture
            && part.track.continues(&self.part.track, cast.lasts_ms)
    }

    fn play(&mut self, part: Part, &Cast { surface, now_ms, .. }: &Cast) -> Option<()> {
        self.stop();
        self.animation = JsValue::NULL;
        if self.part.depth != part.depth {
            self.set_style("z-index", &part.depth.to_string());
        }
        self.part = part;
        let track = &self.part.track;
        let properties = [(Property::Transform, "transform"), (Property::Opacity, "opacity")]
            .map(|(property, name)| (property, name, track.corners(property)));
        // As JSON, all the keyframes cross to JavaScript at once.
        let mut keyframes = String::new();
        for step in 0..=track.last_step() {
            for (property, name, corners) in &properties {
                let value = || self.part.css(*property, step, surface);
                if corners.contains(&step) {
                    let offset = decimal(step as f64 / track.last_step() as f64);
                    let start = if keyframes.is_empty() { "[" } else { "," };
                    keyframes += &[
                        start,
                        r#"{"offset":"#,
                        &offset,
                        r#",""#,
                        name,
                        r#"":""#,
                        &value(),
                        r#""}"#,
                    ]
                    .concat();
                } else if step == 0 {
                    self.set_style(name, &value());
                }
            }
        }
        if keyframes.is_empty() {
            return None;
        }
        let easing = if surface.quality == Quality::HalfRate {
            let steps = (track.length_ms() / GENTLE_FRAME_MS) as u32 + 1;
            ["steps(", &steps.to_string(), ")"].concat()
        } else {
            "linear".into()
        };
        let timing = js::object(&[
            ("duration", track.length_ms().into()),
            ("easing", easing.into()),
            ("fill", "both".into()),
        ]);
        let keyframes = JSON::parse(&(keyframes + "]")).ok()?;
        self.animation = call(&self.element, "animate", &Array::of2(&keyframes, &timing))?;
        // Left to itself it would start with the next frame, and lag behind the scene.
        let start_ms = surface.advanced_ms - (now_ms - track.start_ms());
        Reflect::set(&self.animation, &"startTime".into(), &start_ms.into()).ok().map(drop)
    }

    fn stop(&self) {
        if !self.animation.is_null() {
            call(&self.animation, "cancel", &Array::new());
        }
    }

    fn set_style(&self, property: &str, value: &str) {
        self.element.style().set_property(property, value).ok();
    }
}

fn call(object: &JsValue, method: &str, arguments: &Array) -> Option<JsValue> {
    js::get(object, method).unchecked_into::<Function>().apply(object, arguments).ok()
}

/// A number as JSON and CSS both read it, without the weight of printing a float.
fn decimal(number: f64) -> String {
    ((number * 1e4).round().clamp(-2e9, 2e9) as i32).to_string() + "e-4"
}
