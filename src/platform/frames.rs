//! A frame loop that runs only while something moves.

use gloo::utils::window;
use std::cell::Cell;
use std::rc::{Rc, Weak};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;

/// Stops when dropped. One callback serves every frame, so a frame allocates nothing.
pub struct Frames {
    callback: Closure<dyn FnMut(f64)>,
    request: Cell<Option<i32>>,
}

impl Frames {
    /// `on_frame` is given the time in milliseconds, and says whether it wants another frame.
    pub fn new(mut on_frame: Box<dyn FnMut(f64) -> bool>) -> Rc<Self> {
        Rc::new_cyclic(|frames: &Weak<Self>| {
            let frames = frames.clone();
            let callback = Closure::new(move |now_ms| {
                let Some(frames) = frames.upgrade() else { return };
                frames.request.set(None);
                if on_frame(now_ms) {
                    frames.wake();
                }
            });
            Self { callback, request: Cell::new(None) }
        })
    }

    /// Asks for a frame. Any number of asks merge into one.
    pub fn wake(&self) {
        if self.request.get().is_none() {
            self.request
                .set(window().request_animation_frame(self.callback.as_ref().unchecked_ref()).ok());
        }
    }
}

impl Drop for Frames {
    fn drop(&mut self) {
        if let Some(request) = self.request.get() {
            window().cancel_animation_frame(request).ok();
        }
    }
}
