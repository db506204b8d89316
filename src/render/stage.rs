//! Runs a scene on a canvas: input in, frames out, and nothing while nothing moves.

use super::canvas::Canvas;
use super::frame::Frame;
use super::frames::{Frames, HALF_PACE_MS, Pace};
use super::quality::{Governor, Quality};
use super::scene::Scene;
use super::sheet::Sheet;
use crate::platform::input::{self, Input, Key, Phase, Pointer, Receiver};
use crate::platform::runtime::now_ms;
use crate::platform::{js, page};
use arcade_rules::hex::Point;
use gloo::events::EventListener;
use gloo::utils::{document, window};
use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use web_sys::{Element, HtmlCanvasElement, HtmlImageElement};
use yew::{Callback, NodeRef};

/// A click this soon after the focus returns is the click that brought it back.
const REFOCUS_MS: f64 = 300.0;

/// The player's settings that change the picture.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Options {
    pub saves_battery: bool,
    pub reduces_motion: bool,
    pub wants_contrast: bool,
}

pub struct Stage<S> {
    this: Weak<Self>,
    scene: RefCell<S>,
    element: HtmlCanvasElement,
    /// The canvas's parent. Style sheets size it, and the canvas fills it in whole device pixels.
    container: Element,
    sheet: Sheet,
    /// With the listeners that notice the loss of its pixels. `None` while the container has no size.
    canvas: RefCell<Option<(Canvas, [EventListener; 3])>>,
    /// The size in pixels, and the scale, that the canvas was made for.
    fitted: Cell<Option<(Point, f64)>>,
    frame: RefCell<Frame>,
    frames: Rc<Frames>,
    governor: RefCell<Governor>,
    options: Cell<Option<Options>>,
    /// When the scene was last advanced, and at what pace. `None` while it is at rest.
    advanced: Cell<Option<(f64, Pace)>>,
    takes_input: Cell<bool>,
    /// Keys that the scene is not asked about.
    shortcuts: Vec<(Key, Callback<()>)>,
    refocused_ms: Cell<f64>,
    _listeners: Box<dyn Any>,
}

impl<S: Scene> Stage<S> {
    /// `area` is where the pointer counts: the whole page of the game.
    pub fn open(
        scene: S,
        area: &NodeRef,
        canvas: &NodeRef,
        sheet: Option<HtmlImageElement>,
        shortcuts: Vec<(Key, Callback<()>)>,
    ) -> Option<Rc<Self>> {
        let (area, element) = (area.cast::<Element>()?, canvas.cast::<HtmlCanvasElement>()?);
        let container = element.parent_element()?;
        Some(Rc::new_cyclic(|this: &Weak<Self>| {
            let (stage, receiver) = (this.clone(), Rc::new(this.clone()) as Rc<dyn Receiver>);
            let listeners = (
                input::watch(&area, &element, &receiver),
                page::watch_size(&container, call(this, Self::fit)),
                Self::watch_presence(this.clone()),
            );
            Self {
                this: this.clone(),
                scene: RefCell::new(scene),
                element,
                container,
                sheet: Sheet { image: sheet, size: S::SHEET, draw_plain: S::draw_plain_sheet },
                canvas: RefCell::default(),
                fitted: Cell::new(None),
                frame: RefCell::default(),
                frames: Frames::new(Box::new(move |now_ms| {
                    stage.upgrade().map_or(Pace::Still, |stage| stage.tick(now_ms))
                })),
                governor: RefCell::default(),
                options: Cell::new(None),
                advanced: Cell::new(None),
                takes_input: Cell::new(false),
                shortcuts,
                refocused_ms: Cell::new(f64::MIN),
                _listeners: Box::new(listeners),
            }
        }))
    }

    /// Lets `change` tell the scene of a new state, and has it drawn again.
    pub fn update(&self, options: Options, takes_input: bool, change: impl FnOnce(&mut S)) {
        change(&mut self.scene.borrow_mut());
        self.takes_input.set(takes_input);
        if self.options.replace(Some(options)) != Some(options) {
            self.fit();
        }
        self.wake();
    }

    fn wake(&self) {
        self.advanced.set(self.advanced.get().or_else(|| Some((now_ms(), Pace::Still))));
        self.frames.wake();
    }

    fn options(&self) -> Options {
        self.options.get().unwrap_or_default()
    }

    fn quality(&self) -> Quality {
        if self.options().saves_battery {
            Quality::LowResolution
        } else {
            self.governor.borrow().quality()
        }
    }

    fn tick(&self, now_ms: f64) -> Pace {
        let (before_ms, asked) = self.advanced.get().unwrap_or((now_ms, Pace::Still));
        // A frame's own time may be before that of the input that asked for it.
        let elapsed_ms = (now_ms - before_ms).max(0.0);
        let quality = self.quality();
        match asked {
            Pace::Still => {}
            // Half of this gap is our own choice, and says nothing of the device.
            Pace::Half => self.governor.borrow_mut().observe(elapsed_ms - HALF_PACE_MS / 2.0),
            Pace::Full => self.governor.borrow_mut().observe(elapsed_ms),
        }
        let fastest = if self.options().saves_battery { Pace::Half } else { Pace::Full };
        let pace = self.scene.borrow_mut().advance(elapsed_ms).min(fastest);
        self.advanced.set((pace != Pace::Still).then_some((before_ms + elapsed_ms, pace)));
        if self.quality() == quality {
            self.draw();
        } else {
            self.fit();
        }
        pace
    }

    fn draw(&self) {
        if let Some((canvas, _)) = &mut *self.canvas.borrow_mut() {
            let frame = &mut self.frame.borrow_mut();
            self.scene.borrow_mut().draw(frame);
            canvas.present(frame);
        }
    }

    /// Matches the canvas to its container, the screen and the settings. Resizing clears a canvas,
    /// so it is drawn again before the browser shows it.
    fn fit(&self) {
        let (bounds, options, quality) =
            (self.container.get_bounding_client_rect(), self.options(), self.quality());
        let style = |name| page::computed_style(&self.container, name);
        let native = window().device_pixel_ratio();
        let ratio = if quality < Quality::LowResolution {
            native
        } else {
            (native / 2.0).max(native.min(1.0))
        };
        let css = Point::new(bounds.width(), bounds.height());
        let size = Point::new((css.x * ratio).round(), (css.y * ratio).round());
        let scale = size.x / S::logical_width(css, js_sys::parse_float(&style("font-size")));
        let wanted = (size.x > 0.0 && size.y > 0.0).then_some((size, scale));
        if self.fitted.replace(wanted) != wanted {
            // The old one goes first, since that empties the element.
            self.canvas.take();
            let canvas = wanted.and_then(|_| {
                Canvas::new(&self.element, size, scale, &self.sheet, &style("font-family"))
            });
            self.canvas.replace(canvas.map(|canvas| self.watch_for_loss(canvas)));
            for (side, pixels) in [("width", size.x), ("height", size.y)] {
                // Printing a float would add 5 KB to the download.
                let length = format!("calc({}px / 1000)", (1000.0 * pixels / ratio) as u32);
                self.element.style().set_property(side, &length).ok();
            }
        }
        let mut frame = self.frame.borrow_mut();
        (frame.size, frame.scale) = (size * (1.0 / scale), scale);
        frame.wants_contrast = options.wants_contrast;
        frame.is_calm = options.reduces_motion || quality > Quality::Full;
        drop(frame);
        self.draw();
    }

    /// Makes every picture again.
    fn rebuild(&self) {
        self.fitted.set(None);
        self.fit();
    }

    fn watch_for_loss(&self, canvas: Canvas) -> (Canvas, [EventListener; 3]) {
        let listeners = canvas.elements().map(|element| {
            let rebuild = call(&self.this, Self::rebuild);
            js::listen(element, "contextrestored", move |_| rebuild.emit(()))
        });
        (canvas, listeners)
    }

    fn watch_presence(stage: Weak<Self>) -> Vec<EventListener> {
        let (was_away, rebuild) = (Cell::new(false), call(&stage, Self::rebuild));
        let mut listeners = page::watch_presence(Callback::from(move |is_here: bool| {
            if was_away.replace(!is_here) {
                stage.upgrade().inspect(|stage| stage.refocused_ms.set(now_ms()));
            }
        }));
        // Safari, and Chrome before 99, drop a hidden page's pixels without a word.
        listeners.push(js::listen(&document(), "visibilitychange", move |_| {
            if !document().hidden() {
                rebuild.emit(());
            }
        }));
        listeners
    }
}

/// Calls `method` for as long as the stage is there.
fn call<S: 'static>(stage: &Weak<Stage<S>>, method: fn(&Stage<S>)) -> Callback<()> {
    let stage = stage.clone();
    Callback::from(move |()| stage.upgrade().iter().for_each(|stage| method(stage)))
}

impl<S: Scene> Receiver for Weak<Stage<S>> {
    fn to_logical(&self, client: Point) -> Point {
        let Some(stage) = self.upgrade() else { return client };
        let (bounds, width) =
            (stage.container.get_bounding_client_rect(), stage.frame.borrow().size.x);
        (client - Point::new(bounds.left(), bounds.top())) * (width / bounds.width().max(1.0))
    }

    fn receive(&self, input: Input) -> bool {
        let Some(stage) = self.upgrade().filter(|stage| stage.takes_input.get()) else {
            return false;
        };
        if let Some((_, action)) =
            stage.shortcuts.iter().find(|&&(key, _)| input == Input::KeyDown(key))
        {
            action.emit(());
            return true;
        }
        if matches!(input, Input::Pointer(Pointer { phase: Phase::Down, is_touch: false, .. }))
            && now_ms() - stage.refocused_ms.replace(f64::MIN) < REFOCUS_MS
        {
            return false;
        }
        let is_used = stage.scene.borrow_mut().input(input);
        if is_used {
            stage.wake();
        }
        is_used
    }
}
