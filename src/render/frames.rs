//! A frame loop that runs only while something moves.

use crate::platform::runtime;
use gloo::utils::window;
use js_sys::Function;
use std::cell::Cell;
use std::rc::{Rc, Weak};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};

/// The time between frames at [`Pace::Gentle`].
pub const GENTLE_FRAME_MS: f64 = 33.0;

/// When the next frame is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Still,
    /// None for this many milliseconds: until then, only the compositor has anything to move.
    /// Zero says that a new state is on its way, so this frame is not worth drawing.
    After(u32),
    /// Thirty a second, on a timer: waking for a frame costs as much as drawing one.
    Gentle,
    /// Every frame of the screen.
    Brisk,
}

impl Pace {
    /// Sleeps for at least `ms`.
    pub fn after(ms: f64) -> Self {
        Self::After(ms.clamp(0.0, 60_000.0).ceil() as u32)
    }
}

/// Stops when dropped. One callback serves every frame, so a frame allocates nothing.
pub struct Frames {
    /// A timer calls it with no time.
    callback: Closure<dyn FnMut(Option<f64>)>,
    /// The next frame's pace, and the browser's handle for it.
    request: Cell<(Pace, i32)>,
}

impl Frames {
    /// `on_frame` is given the time in milliseconds.
    pub fn new(mut on_frame: Box<dyn FnMut(f64) -> Pace>) -> Rc<Self> {
        Rc::new_cyclic(|frames: &Weak<Self>| {
            let frames = frames.clone();
            let callback = Closure::new(move |now_ms: Option<f64>| {
                let Some(frames) = frames.upgrade() else { return };
                frames.request.set((Pace::Still, 0));
                let now_ms = now_ms.unwrap_or_else(runtime::now_ms);
                frames.ask(on_frame(now_ms), now_ms);
            });
            Self { callback, request: Cell::new((Pace::Still, 0)) }
        })
    }

    /// Asks for the screen's next frame. Any number of asks merge into one.
    pub fn wake(&self) {
        self.ask(Pace::Brisk, 0.0);
    }

    /// Calls back at once, unless the screen's next frame has been asked for.
    pub fn hurry(&self) {
        if self.request.get().0 != Pace::Brisk {
            self.cancel();
            self.callback.as_ref().unchecked_ref::<Function>().call0(&JsValue::NULL).ok();
        }
    }

    fn ask(&self, pace: Pace, last_frame_ms: f64) {
        if pace == Pace::Still || self.request.get().0 == Pace::Brisk {
            return;
        }
        self.cancel();
        let callback = self.callback.as_ref().unchecked_ref();
        let handle = if pace == Pace::Brisk {
            window().request_animation_frame(callback)
        } else {
            let gap_ms = if let Pace::After(ms) = pace { ms.into() } else { GENTLE_FRAME_MS };
            let wait_ms = (last_frame_ms + gap_ms - runtime::now_ms()).clamp(0.0, gap_ms).ceil();
            window().set_timeout_with_callback_and_timeout_and_arguments_0(callback, wait_ms as i32)
        };
        self.request.set(handle.map_or((Pace::Still, 0), |handle| (pace, handle)));
    }

    fn cancel(&self) {
        match self.request.replace((Pace::Still, 0)) {
            (Pace::Still, _) => {}
            (Pace::Gentle | Pace::After(_), handle) => window().clear_timeout_with_handle(handle),
            (Pace::Brisk, handle) => _ = window().cancel_animation_frame(handle),
        }
    }
}

impl Drop for Frames {
    fn drop(&mut self) {
        self.cancel();
    }
}
