//! Keeps the keyboard's focus on the top dialog, or else the screen's main button, or else the board.

use crate::platform::{js, page};
use gloo::events::EventListener;
use gloo::utils::{body, document, window};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::NodeRef;

/// From the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Board,
    Screen,
    Dialog,
    /// They may be open over a game's own dialog.
    Settings,
    /// A question about who is playing.
    Account,
}

/// Places for the focus, of which the latest in the highest layer counts.
#[derive(Default)]
struct Stack<T>(Vec<(Layer, T)>);

impl<T: PartialEq> Stack<T> {
    fn push(&mut self, layer: Layer, place: T) {
        self.0.push((layer, place));
    }

    fn remove(&mut self, place: &T) {
        self.0.retain(|(_, other)| other != place);
    }

    fn top(&self) -> Option<&T> {
        self.0.iter().max_by_key(|(layer, _)| layer).map(|(_, place)| place)
    }
}

pub struct Focus {
    places: RefCell<Stack<NodeRef>>,
    /// Until the player has touched the page, the focus is left where the browser put it.
    is_engaged: Rc<Cell<bool>>,
    _listeners: [EventListener; 2],
}

impl Focus {
    pub fn new() -> Self {
        let is_engaged = Rc::new(Cell::new(false));
        let _listeners = ["focusin", "pointerdown"].map(|event| {
            let is_engaged = is_engaged.clone();
            js::listen(&window(), event, move |_| is_engaged.set(true))
        });
        Self { places: RefCell::default(), is_engaged, _listeners }
    }

    pub fn is_top(&self, place: &NodeRef) -> bool {
        self.places.borrow().top() == Some(place)
    }

    /// A screen's place takes the focus on coming, and a dialog's also gives it back on going.
    /// Returns the element to give it back to.
    pub fn add_place(&self, layer: Layer, place: &NodeRef) -> Option<HtmlElement> {
        let opener = focused().filter(|_| layer >= Layer::Dialog);
        self.places.borrow_mut().push(layer, place.clone());
        match layer {
            _ if !self.is_top(place) => {}
            Layer::Board | Layer::Screen => self.go_to_top(),
            Layer::Dialog | Layer::Settings | Layer::Account => take(place.cast()),
        }
        opener
    }

    pub fn remove_place(&self, place: &NodeRef, opener: Option<HtmlElement>) {
        let was_top = self.is_top(place);
        self.places.borrow_mut().remove(place);
        take(opener.filter(|_| was_top));
    }

    /// Focuses the top place, if the control that had the focus has gone or is disabled.
    pub fn restore(&self) {
        let is_lost = |element: HtmlElement| element == body() || element.has_attribute("disabled");
        if focused().is_none_or(is_lost) {
            self.go_to_top();
        }
    }

    pub fn go_to_top(&self) {
        if self.is_engaged.get() && page::has_focus() {
            let top = self.places.borrow().top().and_then(NodeRef::cast::<HtmlElement>);
            top.map(|element| element.focus());
        }
    }
}

pub fn focused() -> Option<HtmlElement> {
    document().active_element().map(JsCast::unchecked_into)
}

/// An embed must not pull the focus, and the scroll, away from its host page.
fn take(element: Option<HtmlElement>) {
    element
        .filter(|_| page::parent().is_none() || page::has_focus())
        .map(|element| element.focus());
}

#[test]
fn the_focus_belongs_to_the_latest_place_in_the_highest_layer() {
    let mut stack = Stack::default();
    stack.push(Layer::Board, "board");
    stack.push(Layer::Dialog, "pause");
    stack.push(Layer::Settings, "settings");
    stack.push(Layer::Dialog, "refusal");
    stack.push(Layer::Screen, "play");
    let order = [(); 5].map(|()| {
        let top = *stack.top().unwrap();
        stack.remove(&top);
        top
    });
    assert_eq!(order, ["settings", "refusal", "pause", "play", "board"]);
}
