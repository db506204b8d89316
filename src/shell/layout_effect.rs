//! An effect that runs before the next key or tap is handled.

use crate::platform::runtime::spawn;
use std::cell::Cell;
use std::rc::Rc;
use yew::prelude::*;

/// Like `use_effect`. But after a slow render Yew lets the browser in before it runs effects, so
/// input could meet a screen that is drawn and does not listen yet. This one has run by then.
#[hook]
pub fn use_layout_effect(effect: Option<Box<dyn FnOnce()>>) {
    let (pending, has_effect) = (use_memo((), |()| Cell::new(None)), effect.is_some());
    pending.set(effect);
    let pending = Rc::downgrade(&pending);
    let run = move || _ = pending.upgrade().and_then(|pending| pending.take()).map(|run| run());
    use_effect(run.clone());
    if has_effect {
        spawn(async move { run() });
    }
}
