//! Mouse, touch and keys, as one stream in the canvas's logical units.

use super::js;
use arcade_rules::hex::Point;
use gloo::events::EventListener;
use gloo::utils::window;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, Node, PointerEvent};

/// What lies over the page to take the second half of a double tap.
const SHIELD: &str = ".shield";
/// A finger that has moved this far, in CSS pixels, is no tap.
const DRAG_PIXELS: f64 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Pointer(Pointer),
    /// The press of another finger than the one that `Pointer` follows.
    OtherFinger(Point),
    KeyDown(Key),
    KeyUp(Key),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub phase: Phase,
    pub at: Point,
    /// A finger or a pen, rather than a mouse.
    pub is_touch: bool,
    /// With the right button, or with Alt held.
    pub is_alternate: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    Space,
    Enter,
    Escape,
    /// In lower case.
    Character(char),
}

/// What takes the input.
pub trait Receiver {
    /// Converts from the window's CSS pixels.
    fn to_logical(&self, client: Point) -> Point;
    /// Says whether the input was used.
    fn receive(&self, input: Input) -> bool;
}

/// Sends `receiver` the pointer's doings anywhere in `area`, except presses on
/// its controls, and the keys, for as long as the result is kept.
pub fn watch(
    area: &Element,
    canvas: &HtmlElement,
    receiver: &Rc<dyn Receiver>,
) -> Vec<EventListener> {
    let mut listeners = Vec::new();
    let finger = Rc::new(Cell::new(None));
    let phases = [
        ("pointerdown", Phase::Down),
        ("pointermove", Phase::Move),
        ("pointerup", Phase::Up),
        ("pointercancel", Phase::Cancel),
    ];
    for (name, phase) in phases {
        let (receiver, finger, canvas, area) =
            (receiver.clone(), finger.clone(), canvas.clone(), area.clone());
        let handler = move |event: &Event| {
            let target = event.target().and_then(|target| target.dyn_into::<Node>().ok());
            if !area.contains(target.as_ref()) && !is_within(event, SHIELD) {
                return;
            }
            let input = read_pointer(event.unchecked_ref(), phase, &finger, &*receiver);
            if input.is_some_and(|input| receiver.receive(input)) && phase == Phase::Down {
                canvas.set_pointer_capture(event.unchecked_ref::<PointerEvent>().pointer_id()).ok();
                canvas.focus().ok();
            }
        };
        listeners.push(js::listen(&window(), name, handler));
    }
    // A click on the HUD must leave the keys with the game, and a long press must open no menu.
    for name in ["mousedown", "contextmenu"] {
        let handler = |event: &Event| {
            if !is_within(event, "[role=dialog]") {
                window().focus().ok();
                event.prevent_default();
            }
        };
        listeners.push(js::listen(area, name, handler));
    }
    for (name, is_down) in [("keydown", true), ("keyup", false)] {
        let (receiver, canvas) = (receiver.clone(), canvas.clone());
        let handler = move |event: &Event| {
            let Some(key) = read_key(event.unchecked_ref()) else { return };
            if receiver.receive(if is_down { Input::KeyDown(key) } else { Input::KeyUp(key) })
                && is_down
            {
                event.prevent_default();
                canvas.focus().ok();
            }
        };
        listeners.push(js::listen(&window(), name, handler));
    }
    listeners
}

fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.closest(selector).is_ok_and(|found| found.is_some()))
}

#[derive(Clone, Copy)]
struct Finger {
    id: i32,
    /// Where it came down, if that was on the shield. It may then drag, and may not tap.
    shielded_at: Option<Point>,
}

/// One finger is followed at a time. Of others, only presses count.
fn read_pointer(
    event: &PointerEvent,
    mut phase: Phase,
    finger: &Cell<Option<Finger>>,
    receiver: &dyn Receiver,
) -> Option<Input> {
    if phase == Phase::Down
        && (is_within(event, "button,a,[role=dialog]") || !matches!(event.button(), 0 | 2))
    {
        return None;
    }
    // `web_sys` would round these to whole pixels.
    let client =
        Point::new(js::get(event, "clientX").as_f64()?, js::get(event, "clientY").as_f64()?);
    let at = receiver.to_logical(client);
    let (id, is_touch) = (event.pointer_id(), event.pointer_type() != "mouse");
    let is_shielded = phase == Phase::Down && is_within(event, SHIELD);
    if is_touch {
        if phase == Phase::Down && (finger.get().is_none() || event.is_primary()) {
            finger.set(Some(Finger { id, shielded_at: is_shielded.then_some(client) }));
        }
        let Some(Finger { shielded_at, .. }) = finger.get().filter(|finger| finger.id == id) else {
            return (phase == Phase::Down).then_some(Input::OtherFinger(at));
        };
        if phase == Phase::Up
            && shielded_at.is_some_and(|start| start.distance(client) < DRAG_PIXELS)
        {
            phase = Phase::Cancel;
        }
        if matches!(phase, Phase::Up | Phase::Cancel) {
            finger.set(None);
        }
    } else if is_shielded {
        return None;
    }
    let is_alternate = event.button() == 2 || event.alt_key();
    Some(Input::Pointer(Pointer { phase, at, is_touch, is_alternate }))
}

/// In lower case. On a layout with no Latin letters, a key counts as the one in its place on a US keyboard.
pub fn character_of(event: &KeyboardEvent) -> Option<char> {
    let (key, code) =
        (js::get_text(event, "key")?, js::get_text(event, "code").unwrap_or_default());
    match (key.as_bytes(), code.as_bytes()) {
        ([character], _) | (_, [b'K', b'e', b'y', character]) => {
            Some(character.to_ascii_lowercase().into())
        }
        _ => None,
    }
}

fn read_key(event: &KeyboardEvent) -> Option<Key> {
    if event.ctrl_key() || event.meta_key() || event.alt_key() || event.default_prevented() {
        return None;
    }
    let key = match js::get_text(event, "key")?.as_bytes() {
        b"ArrowLeft" => return Some(Key::Left),
        b"ArrowRight" => return Some(Key::Right),
        b"ArrowUp" => return Some(Key::Up),
        b"ArrowDown" => return Some(Key::Down),
        b" " | b"Enter" if is_within(event, "button,a") => return None,
        b" " => Key::Space,
        b"Enter" => Key::Enter,
        b"Escape" => Key::Escape,
        _ => Key::Character(character_of(event)?),
    };
    if event.repeat() {
        // A held key acts once, and must not go on to scroll the host page.
        if key == Key::Space {
            event.prevent_default();
        }
        return None;
    }
    Some(key)
}
