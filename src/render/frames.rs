//! A frame loop that runs only while something moves.

use crate::platform::runtime;
use gloo::utils::window;
use std::cell::Cell;
use std::rc::{Rc, Weak};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;

/// The time between frames at [`Pace::Half`].
pub const HALF_PACE_MS: f64 = 32.0;

/// When the next frame is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pace {
    Still,
    /// Thirty a second, on a timer: waking for a frame costs about as much as drawing one.
    Half,
    /// Every frame of the screen.
    Full,
}

impl Pace {
    pub fn full_if(is_moving: bool) -> Self {
        if is_moving { Self::Full } else { Self::Still }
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

    /// Asks for the screen's next frame, unless a frame is on its way.
    pub fn wake(&self) {
        self.ask(Pace::Full, 0.0);
    }

    fn ask(&self, pace: Pace, last_frame_ms: f64) {
        let callback = self.callback.as_ref().unchecked_ref();
        let handle = match (self.request.get().0, pace) {
            (Pace::Still, Pace::Full) => window().request_animation_frame(callback),
            (Pace::Still, Pace::Half) => {
                let wait_ms =
                    (last_frame_ms + HALF_PACE_MS - runtime::now_ms()).clamp(0.0, HALF_PACE_MS);
                window()
                    .set_timeout_with_callback_and_timeout_and_arguments_0(callback, wait_ms as i32)
            }
            _ => return,
        };
        self.request.set(handle.map_or((Pace::Still, 0), |handle| (pace, handle)));
    }
}

impl Drop for Frames {
    fn drop(&mut self) {
        match self.request.get() {
            (Pace::Still, _) => {}
            (Pace::Half, handle) => window().clear_timeout_with_handle(handle),
            (Pace::Full, handle) => _ = window().cancel_animation_frame(handle),
        }
    }
}
