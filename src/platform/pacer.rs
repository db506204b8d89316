//! An outbox's [`Courier`], on the page's clock.

use super::js;
use arcade_protocol::outbox::{Courier, Step, Verdict};
use gloo::timers::callback::Timeout;
use std::cell::{Cell, RefCell};

#[derive(Default)]
pub struct Pacer {
    courier: RefCell<Courier>,
    timer: Cell<Option<Timeout>>,
}

impl Pacer {
    /// Whether to send the oldest request now. If it is too soon, `ask_again` runs when it is time.
    pub fn may_send(&self, ask_again: Box<dyn FnOnce()>) -> bool {
        let step = self.courier.borrow_mut().next(js::now_ms());
        if let Step::Wait { ms } = step {
            self.timer.set(Some(js::after(ms, ask_again)));
        }
        step == Step::Send
    }

    pub fn answered<T>(&self, verdict: &Verdict<T>) {
        self.courier.borrow_mut().answered(verdict, js::now_ms(), js_sys::Math::random());
    }

    pub fn hurry(&self) {
        self.courier.borrow_mut().hurry();
    }
}
