//! Spaces out the tries of one request.

use crate::platform::runtime::{Runtime, Timer};
use arcade_protocol::outbox::{Courier, Step, Verdict};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

pub struct Backoff {
    runtime: Rc<dyn Runtime>,
    courier: RefCell<Courier>,
    timer: Cell<Option<Timer>>,
}

impl Backoff {
    pub fn new(runtime: Rc<dyn Runtime>) -> Self {
        Self { runtime, courier: RefCell::default(), timer: Cell::default() }
    }

    /// Whether a try may start now. If it is too early, `wake` is called when it no longer is.
    pub fn may_start<T: 'static>(&self, owner: &Rc<T>, wake: fn(&Rc<T>)) -> bool {
        let step = self.courier.borrow_mut().next(self.runtime.now_ms());
        if let Step::Wait { ms } = step {
            let owner = Rc::downgrade(owner);
            let wake = move || owner.upgrade().iter().for_each(wake);
            self.timer.set(Some(self.runtime.after(ms, Box::new(wake))));
        }
        step == Step::Send
    }

    pub fn finish<T>(&self, verdict: &Verdict<T>) {
        self.courier.borrow_mut().answered(verdict, self.runtime.now_ms(), self.runtime.jitter());
    }

    /// Cuts our own wait short, but not the server's `Retry-After`.
    pub fn hurry(&self) {
        self.courier.borrow_mut().hurry();
    }
}
