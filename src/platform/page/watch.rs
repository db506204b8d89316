//! Follows the page's focus and visibility, and an element's size.

use crate::platform::js;
use gloo::events::EventListener;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, ResizeObserver};
use yew::Callback;

/// Emits `false` when the page loses the focus, is hidden or is left, and `true` when it is back,
/// for as long as the result is kept.
pub fn watch_presence(on_change: Callback<bool>) -> Vec<EventListener> {
    // Safari 14 sends `pagehide` and no `visibilitychange` when the page is left.
    let events = [("blur", false), ("pagehide", false), ("focus", true), ("pageshow", true)];
    let mut listeners = Vec::from(events.map(|(event, is_here)| {
        let on_change = on_change.clone();
        js::listen(&window(), event, move |_| on_change.emit(is_here))
    }));
    let on_visibility = move |_: &_| on_change.emit(!document().hidden());
    listeners.push(js::listen(&document(), "visibilitychange", on_visibility));
    listeners
}

/// Emits at the last moment that a page can count on, and perhaps twice.
pub fn watch_leaving(on_leave: Callback<()>) -> [EventListener; 2] {
    let on_hide = on_leave.clone();
    let on_visibility = move |_: &_| {
        if document().hidden() {
            on_hide.emit(());
        }
    };
    [
        js::listen(&window(), "pagehide", move |_| on_leave.emit(())),
        js::listen(&document(), "visibilitychange", on_visibility),
    ]
}

/// Stops when it is dropped.
pub struct SizeWatch {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
    _listener: EventListener,
}

/// Emits when `element` changes size, or the screen its pixel ratio.
pub fn watch_size(element: &Element, on_change: Callback<()>) -> Option<SizeWatch> {
    let on_resize = on_change.clone();
    let _callback = Closure::<dyn Fn()>::new(move || on_change.emit(()));
    let observer = ResizeObserver::new(_callback.as_ref().unchecked_ref()).ok()?;
    observer.observe(element);
    let _listener = js::listen(&window(), "resize", move |_| on_resize.emit(()));
    Some(SizeWatch { observer, _callback, _listener })
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
