//! Runs a game's scene on a canvas: input in, frames out, and nothing while nothing moves.

use super::frames::{Frames, GENTLE_FRAME_MS, Pace};
use super::quality::{Governor, Quality};
use super::scene::Scene;
use super::surface::Surface;
use crate::platform::input::{self, Input, Key, Phase, Pointer, Receiver};
use crate::platform::{js, page, runtime};
use arcade_rules::hex::Point;
use gloo::utils::window;
use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, HtmlCanvasElement, HtmlImageElement, ResizeObserver};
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
    scene: RefCell<S>,
    options: Cell<Option<Options>>,
    takes_input: Cell<bool>,
    /// Keys that the scene is not asked about.
    shortcuts: Vec<(Key, Callback<()>)>,
    surface: RefCell<Surface>,
    frames: Rc<Frames>,
    governor: RefCell<Governor>,
    /// When the scene was last advanced; `None` while it is at rest.
    advanced_ms: Cell<Option<f64>>,
    last_frame_ms: Cell<Option<f64>>,
    /// When a scene that sleeps is to be drawn next.
    due_ms: Cell<Option<f64>>,
    refocused_ms: Cell<f64>,
    fitted_for: Cell<Quality>,
    /// Listeners, which are removed when they are dropped.
    handles: RefCell<Vec<Box<dyn Any>>>,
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
        let (area, canvas) = (&area.cast::<Element>()?, &canvas.cast::<HtmlCanvasElement>()?);
        let surface = RefCell::new(Surface::new(canvas.clone(), sheet)?);
        let stage = Rc::new_cyclic(|stage: &Weak<Self>| {
            let stage = stage.clone();
            Self {
                scene: RefCell::new(scene),
                options: Cell::new(None),
                takes_input: Cell::new(false),
                shortcuts,
                surface,
                frames: Frames::new(Box::new(move |now_ms| {
                    stage.upgrade().map_or(Pace::Still, |stage| stage.frame(now_ms))
                })),
                governor: RefCell::default(),
                advanced_ms: Cell::new(None),
                last_frame_ms: Cell::new(None),
                due_ms: Cell::new(None),
                refocused_ms: Cell::new(f64::MIN),
                fitted_for: Cell::default(),
                handles: RefCell::default(),
            }
        });
        let receiver: Rc<dyn Receiver> = Rc::new(Rc::downgrade(&stage));
        stage.handles.replace(vec![
            Box::new(input::watch(area, canvas, &receiver)),
            Box::new(SizeWatch::new(&canvas.parent_element()?, Rc::downgrade(&stage))?),
            watch_focus(Rc::downgrade(&stage)),
        ]);
        Some(stage)
    }

    /// Lets `change` tell the scene of a new state, and has it drawn again.
    pub fn update(&self, options: Options, takes_input: bool, change: impl FnOnce(&mut S)) {
        self.catch_up();
        change(&mut self.scene.borrow_mut());
        self.takes_input.set(takes_input);
        if self.options.replace(Some(options)) != Some(options) {
            self.fit();
        }
        self.wake();
    }

    fn options(&self) -> Options {
        self.options.get().unwrap_or_default()
    }

    /// Brings a sleeping scene's clock up to now, so that what it is told next starts now.
    fn catch_up(&self) {
        if self.due_ms.get().is_some() {
            let elapsed_ms = self.move_clock(runtime::now_ms());
            self.scene.borrow_mut().catch_up(elapsed_ms);
        }
    }

    /// Has the scene drawn again, because the game's state has changed.
    fn wake(&self) {
        self.want_frame();
        // One that sleeps is drawn with the HUD, so that the browser has one frame to prepare, or none.
        if self.due_ms.get().is_some() { self.frames.hurry() } else { self.frames.wake() }
    }

    fn want_frame(&self) {
        let now_ms = runtime::now_ms();
        self.advanced_ms.set(self.advanced_ms.get().or(Some(now_ms)));
        self.due_ms.set(self.due_ms.get().map(|due_ms| due_ms.min(now_ms)));
    }

    /// Returns the time that has passed. A frame's own time may be before that of the last news.
    fn move_clock(&self, now_ms: f64) -> f64 {
        let before_ms = self.advanced_ms.get().unwrap_or(now_ms);
        let now_ms = now_ms.max(before_ms);
        self.advanced_ms.set(Some(now_ms));
        self.surface.borrow_mut().advanced_ms = now_ms;
        now_ms - before_ms
    }

    fn frame(&self, now_ms: f64) -> Pace {
        if let Some(last_ms) = self.last_frame_ms.take() {
            self.governor.borrow_mut().observe(now_ms - last_ms);
        }
        let elapsed_ms = self.move_clock(now_ms);
        let pace = match self.scene.borrow_mut().advance(elapsed_ms) {
            Pace::Brisk if self.quality() == Quality::HalfRate => Pace::Gentle,
            pace => pace,
        };
        if self.quality() != self.fitted_for.get() {
            self.fit();
        } else if pace != Pace::After(0) {
            self.draw();
        }
        // A scene that sleeps has no run of frames to time, so its lateness is what counts.
        if let Some(due_ms) = self.due_ms.take() {
            self.governor.borrow_mut().observe(runtime::now_ms() - due_ms);
        }
        match pace {
            Pace::Still => self.advanced_ms.set(None),
            Pace::After(ms) => self.due_ms.set(Some(now_ms + f64::from(ms))),
            // Half of a gentle frame's gap is our own choice, and says nothing of the device.
            Pace::Gentle => self.last_frame_ms.set(Some(now_ms + GENTLE_FRAME_MS / 2.0)),
            Pace::Brisk => self.last_frame_ms.set(Some(now_ms)),
        }
        pace
    }

    fn quality(&self) -> Quality {
        let is_saving = self.options().saves_battery;
        if is_saving { Quality::HalfRate } else { self.governor.borrow().quality() }
    }

    /// Resizing clears a canvas, so it is drawn again before the browser shows it.
    fn fit(&self) {
        self.fitted_for.set(self.quality());
        self.surface.borrow_mut().fit(
            &|size, font| self.scene.borrow().logical_width(size, font),
            self.quality(),
            self.options().wants_contrast,
        );
        self.draw();
    }

    fn draw(&self) {
        let with_flourishes = self.quality() == Quality::Full && !self.options().reduces_motion;
        self.scene.borrow_mut().draw(&self.surface.borrow(), with_flourishes);
        self.surface.borrow_mut().present();
    }
}

impl<S: Scene> Receiver for Weak<Stage<S>> {
    fn to_logical(&self, client: Point) -> Point {
        self.upgrade().map_or(client, |stage| stage.surface.borrow().to_logical(client))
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
            && runtime::now_ms() - stage.refocused_ms.replace(f64::MIN) < REFOCUS_MS
        {
            return false;
        }
        stage.catch_up();
        let is_used = stage.scene.borrow_mut().input(input);
        if is_used {
            stage.want_frame();
            stage.frames.wake();
        }
        is_used
    }
}

fn watch_focus<S: Scene>(stage: Weak<Stage<S>>) -> Box<dyn Any> {
    let was_away = Cell::new(false);
    Box::new(page::watch_presence(Callback::from(move |is_here: bool| {
        if was_away.replace(!is_here)
            && let Some(stage) = stage.upgrade()
        {
            stage.refocused_ms.set(runtime::now_ms());
        }
    })))
}

/// Refits the stage when its frame changes size, or the screen its pixel ratio.
struct SizeWatch {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
    _listener: gloo::events::EventListener,
}

impl SizeWatch {
    fn new<S: Scene>(frame: &Element, stage: Weak<Stage<S>>) -> Option<Self> {
        let fit = move || stage.upgrade().iter().for_each(|stage| stage.fit());
        let callback = Closure::<dyn Fn()>::new(fit.clone());
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        observer.observe(frame);
        Some(Self {
            observer,
            _callback: callback,
            _listener: js::listen(&window(), "resize", move |_| fit()),
        })
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
