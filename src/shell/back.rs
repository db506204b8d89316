//! What the browser's Back closes before it leaves the page.

use super::focus::Layer;
use crate::platform::emitter::Emitter;
use std::cell::RefCell;
use std::rc::Rc;
use yew::Callback;

type Handler = Rc<RefCell<Option<Callback<()>>>>;

#[derive(Default)]
pub struct BackStack {
    steps: RefCell<Vec<(Layer, Handler)>>,
    pub grew: Emitter<()>,
}

/// Leaves the stack when it is dropped.
pub struct BackStep(Rc<BackStack>, Handler);

impl BackStack {
    pub fn add(self: &Rc<Self>, layer: Layer, handler: Handler) -> BackStep {
        self.steps.borrow_mut().push((layer, handler.clone()));
        self.grew.emit(&());
        BackStep(self.clone(), handler)
    }

    pub fn depth(&self) -> u32 {
        self.steps.borrow().len() as u32
    }

    /// Takes the latest step in the highest layer.
    pub fn go_back(&self) {
        let steps = self.steps.borrow();
        let top = steps
            .iter()
            .max_by_key(|(layer, _)| layer)
            .and_then(|(_, handler)| handler.borrow().clone());
        drop(steps);
        top.inspect(|on_back| on_back.emit(()));
    }
}

impl Drop for BackStep {
    fn drop(&mut self) {
        self.0.steps.borrow_mut().retain(|(_, handler)| !Rc::ptr_eq(handler, &self.1));
    }
}
