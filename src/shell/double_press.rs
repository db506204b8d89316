//! Keeps the second half of a double tap, or of a key pressed twice, from acting on the screen
//! that the first half has brought.

use crate::platform::js;
use crate::platform::runtime::now_ms;
use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::{body, document, window};
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, PointerEvent};

/// A screen that changes this soon after a press may have been changed by it, on a slow phone.
const RECENT_MS: f64 = 1500.0;
const DOUBLE_KEY_MS: f64 = 300.0;

#[derive(Clone, Copy)]
enum Press {
    Pointer {
        x: i32,
        y: i32,
        is_on_control: bool,
    },
    /// Enter or Space, and whether the screen has changed since.
    Key {
        code: u32,
        has_changed_screen: bool,
    },
}

pub struct DoublePressGuard {
    /// With its time.
    latest: Rc<Cell<Option<(Press, f64)>>>,
    /// Takes presses for a moment after it is put in the page. `styles/panels.css` times that.
    shield: Element,
    _listeners: [EventListener; 3],
}

impl DoublePressGuard {
    pub fn new() -> Self {
        let latest = Rc::new(Cell::new(None));
        let shield = document().create_element("div").expect("`div` is a valid name");
        let first = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let [on_pointer, on_key] = [("pointerdown", read_pointer as Read), ("keydown", read_key)]
            .map(|(name, read)| {
                let latest = latest.clone();
                let note = move |event: &Event| {
                    latest.set(read(event, latest.get()).map(|press| (press, now_ms())));
                };
                EventListener::new_with_options(&window(), name, first, note)
            });
        // The focus must stay where the new screen has put it.
        let on_shield = js::listen(&shield, "mousedown", Event::prevent_default);
        Self { latest, shield, _listeners: [on_pointer, on_key, on_shield] }
    }

    /// A screen or dialog has come or gone.
    pub fn screen_changed(&self, is_new_dialog: bool) {
        let Some((press, at_ms)) = self.latest.get().filter(|(_, ms)| now_ms() - ms < RECENT_MS)
        else {
            return;
        };
        match press {
            Press::Key { code, .. } => {
                self.latest.set(Some((Press::Key { code, has_changed_screen: true }, at_ms)));
            }
            Press::Pointer { x, y, is_on_control } => {
                // A player who was tapping at the board may tap next anywhere.
                let is_whole = is_new_dialog && !is_on_control;
                self.shield.set_class_name(if is_whole { "shield whole" } else { "shield" });
                self.shield.set_attribute("style", &format!("left:{x}px;top:{y}px")).ok();
                body().append_child(&self.shield).ok();
            }
        }
    }

    /// Lets the next key through, for a dialog in which it can do no harm.
    pub fn forget_key(&self) {
        self.latest
            .update(|latest| latest.filter(|(press, _)| matches!(press, Press::Pointer { .. })));
    }
}

type Read = fn(&Event, Option<(Press, f64)>) -> Option<Press>;

fn read_pointer(event: &Event, _: Option<(Press, f64)>) -> Option<Press> {
    let control = event.target()?.dyn_into::<Element>().ok()?.closest("button,a,.shield").ok()?;
    let event: &PointerEvent = event.unchecked_ref();
    Some(Press::Pointer {
        x: event.client_x(),
        y: event.client_y(),
        is_on_control: control.is_some(),
    })
}

/// Stops the key if it is a second half.
fn read_key(event: &Event, latest: Option<(Press, f64)>) -> Option<Press> {
    let key: &KeyboardEvent = event.unchecked_ref();
    let code = Some(key.key_code()).filter(|code| matches!(code, 13 | 32))?;
    if let Some((Press::Key { code: earlier, has_changed_screen: true }, at_ms)) = latest
        && earlier == code
        && (key.repeat() || now_ms() - at_ms < DOUBLE_KEY_MS)
    {
        event.prevent_default();
        event.stop_propagation();
        // A held key goes on being stopped.
        return latest.map(|(press, _)| press).filter(|_| key.repeat());
    }
    Some(Press::Key { code, has_changed_screen: false })
}
