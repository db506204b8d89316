//! Stores each new state, keeps step with other tabs, and tells the host page and the player's
//! ears what happens.

use super::model::{Action, Finish, Model};
use super::packs::Shelf;
use super::scene::sounds;
use crate::components::game_canvas::Keeper;
use crate::platform::signals::{self, Signal};
use crate::platform::storage::Written;
use crate::platform::{audio, host};
use gloo::utils::document;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::Callback;

pub fn start(model: &Rc<Model>, dispatch: Callback<Action>) -> Keeper<Model> {
    let (latest, shelf) = (RefCell::new(model.clone()), Shelf::new(dispatch.clone()));
    let slot = model.slot.clone();
    let adopt = dispatch.reform(move |()| Action::Adopt(Rc::new(slot.load())));
    let (slot, on_stored, packs) = (model.slot.clone(), adopt.clone(), shelf.clone());
    let subscription = signals::subscribe(Rc::new(move |signal| match signal {
        Signal::Stored(key) if key == slot.key() => on_stored.emit(()),
        Signal::WorthRetrying => packs.fetch_ahead_again(),
        _ => {}
    }));
    Box::new(move |model| {
        let _kept = &subscription;
        let before = latest.replace(model.clone());
        if !Rc::ptr_eq(&model.save, &model.loaded) && !Rc::ptr_eq(&model.save, &before.save) {
            let adopt = adopt.clone();
            let done = move |written| {
                if written == Written::Overtaken {
                    adopt.emit(());
                }
            };
            model.slot.save(&*model.save, Box::new(done));
        }
        if let Some(finish) = if_new(&model.finish, &before.finish) {
            tell_round_over(finish);
        }
        if if_new(&model.gain, &before.gain).is_some() {
            audio::play(sounds::GAIN, 1.0);
        }
        if model.is_running() && !before.is_running() {
            focus("canvas");
        } else if model.round.is_none() && before.round.is_some() {
            focus(".doors > .main");
        }
        shelf.follow(model);
    })
}

fn if_new<'a, T>(now: &'a Option<Rc<T>>, before: &Option<Rc<T>>) -> Option<&'a T> {
    let is_known = |now| before.as_ref().is_some_and(|before| Rc::ptr_eq(before, now));
    now.as_ref().filter(|&now| !is_known(now)).map(|now| &**now)
}

/// For when the button that led here is gone. An embed never takes the focus from its host.
fn focus(selector: &str) -> Option<()> {
    document().has_focus().ok()?.then_some(())?;
    document().query_selector(selector).ok()??.unchecked_into::<HtmlElement>().focus().ok()
}

fn tell_round_over(finish: &Finish) {
    let outcome = match finish.stars() {
        1.. => "cleared",
        _ if finish.has_quit => "quit",
        _ => "out-of-shots",
    };
    let fields = [
        ("outcome", outcome.into()),
        ("level", finish.round.level().id.0.into()),
        ("points", finish.round.score().0.into()),
    ];
    host::tell("round-over", &fields);
}
