//! Gives each open dialog and level an entry in the browser's history, so that Back closes it.
//!
//! An entry stays when its dialog is closed by a button, since removing one races with the router.
//! Back then passes over it.

use crate::platform::runtime::spawn;
use crate::platform::{js, page};
use crate::shell::back::BackStack;
use crate::shell::context::use_services;
use gloo::utils::{history, window};
use std::cell::RefCell;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Default)]
struct Entry {
    address: String,
    /// How many entries of ours lie between it and the page's own.
    depth: u32,
}

impl Entry {
    fn current() -> Self {
        let depth = js::get(&history().state().unwrap_or_default(), "depth").as_f64();
        Self {
            address: window().location().href().unwrap_or_default(),
            depth: depth.map_or(0, |depth| depth.clamp(0.0, 99.0) as u32),
        }
    }
}

#[hook]
pub fn use_back_button() {
    let back = use_services().back.clone();
    // An embed shares its host's history, which is not ours to add to.
    use_memo((), |()| {
        page::parent().is_none().then(|| {
            let known = Rc::new(RefCell::new(push_entries(back.depth())));
            let (stack, entry) = (back.clone(), known.clone());
            let grew = back.grew.subscribe(move |()| {
                let (stack, entry) = (stack.clone(), entry.clone());
                // After the render, in which another dialog may be going.
                spawn(async move { _ = entry.replace(push_entries(stack.depth())) });
            });
            (grew, js::listen(&window(), "popstate", move |_| follow(&back, &known)))
        })
    });
}

fn push_entries(depth: u32) -> Entry {
    for depth in Entry::current().depth + 1..=depth {
        history().push_state(&js::object(&[("depth", depth.into())]), "").ok();
    }
    Entry::current()
}

fn follow(back: &Rc<BackStack>, known: &Rc<RefCell<Entry>>) {
    let (before, now) = (known.replace(Entry::current()), Entry::current());
    if before.address != now.address || now.depth >= before.depth {
        return;
    }
    // The depth to end at. With nothing open it is -1, which is the previous page.
    let wanted = back.depth() as i32 - 1;
    back.go_back();
    if now.depth as i32 > wanted {
        known.borrow_mut().depth = 0;
        history().go_with_delta(wanted - now.depth as i32).ok();
    }
}
