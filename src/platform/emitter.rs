//! Events for any number of listeners.

use std::any::Any;
use std::cell::RefCell;
use std::rc::{Rc, Weak};

type Listener<T> = dyn Fn(&T);

pub struct Emitter<T> {
    listeners: RefCell<Vec<Weak<Listener<T>>>>,
}

/// Listens for as long as it is kept.
#[must_use]
pub struct Subscription {
    _listener: Rc<dyn Any>,
}

impl<T> Default for Emitter<T> {
    fn default() -> Self {
        Self { listeners: RefCell::default() }
    }
}

impl<T> Emitter<T> {
    pub fn subscribe(&self, listener: impl Fn(&T) + 'static) -> Subscription {
        let listener = Rc::new(listener);
        let mut listeners = self.listeners.borrow_mut();
        listeners.retain(|other| other.strong_count() > 0);
        listeners.push(Rc::downgrade(&listener) as _);
        Subscription { _listener: listener }
    }

    pub fn emit(&self, event: &T) {
        // A copy, since a listener may subscribe.
        let listeners = self.listeners.borrow().clone();
        listeners.iter().filter_map(Weak::upgrade).for_each(|listener| listener(event));
    }
}

/// A value that tells of its changes.
#[derive(Default)]
pub struct Observable<T> {
    value: RefCell<T>,
    pub changes: Emitter<()>,
}

impl<T: Clone + PartialEq> Observable<T> {
    pub fn new(value: T) -> Self {
        Self { value: RefCell::new(value), changes: Emitter::default() }
    }

    pub fn get(&self) -> T {
        self.value.borrow().clone()
    }

    pub fn set(&self, value: T) {
        if *self.value.borrow() != value {
            self.value.replace(value);
            self.changes.emit(&());
        }
    }
}
