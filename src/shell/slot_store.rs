//! A small stored value that any tab may change.

use super::slot::{Saved, Saves, Slot, to_json};
use crate::platform::emitter::Observable;
use crate::platform::runtime::Runtime;
use crate::platform::storage::Written;
use std::rc::Rc;

pub struct SlotStore<T> {
    pub current: Observable<Rc<T>>,
    name: String,
    saves: Rc<Saves>,
    runtime: Rc<dyn Runtime>,
}

impl<T: Saved + Clone + Eq + 'static> SlotStore<T> {
    pub fn named(name: String, saves: Rc<Saves>, runtime: Rc<dyn Runtime>) -> Self {
        let mut slot = Slot::new(&saves, &name);
        let current = Observable::new(Rc::new(slot.load()));
        slot.report();
        Self { current, name, saves, runtime }
    }

    /// Another tab has written `key`.
    pub fn follow(&self, key: &str) {
        let mut slot = Slot::new(&self.saves, &self.name);
        if key == slot.key() {
            self.current.set(Rc::new(slot.load()));
        }
    }

    pub fn update(&self, change: impl Fn(&mut T) + 'static) {
        self.apply(Box::new(change));
    }

    /// The change is made to what is stored too, and not copied there, so that other tabs' changes stay.
    fn apply(&self, change: Box<dyn Fn(&mut T)>) {
        let mut value = self.current.get();
        change(Rc::make_mut(&mut value));
        self.current.set(value);

        let mut slot = Slot::new(&self.saves, &self.name);
        self.runtime.spawn(Box::pin(async move {
            loop {
                let stored: T = slot.load();
                let mut value = stored.clone();
                change(&mut value);
                if value == stored
                    || slot.write(to_json(T::VERSION, &value)).await != Written::Overtaken
                {
                    break;
                }
            }
        }));
    }
}
