//! Stores the game, keeps step with other tabs, places the focus, and tells the host page when a round is over.

use super::model::{Action, Ending, Model};
use crate::components::game_canvas::Keeper;
use crate::platform::device::Switch;
use crate::platform::storage::Written;
use crate::platform::{focus, host};
use arcade_rules::renewals::{Mode, Outcome};
use gloo::utils::{body, document};
use std::cell::RefCell;
use std::rc::Rc;
use yew::Callback;

pub fn start(model: &Rc<Model>, dispatch: Callback<Action>) -> Keeper<Model> {
    let setup = model.setup.clone();
    let adopt = dispatch.reform(move |()| Action::Adopt(Rc::new(setup.slot.load())));
    let on_stored = adopt.clone();
    let subscription = model.setup.slot.watch(move || on_stored.emit(()));
    let choose_clock = dispatch.reform(Action::ChooseClock);
    let latest = RefCell::new(model.clone());
    Box::new(move |model| {
        let _kept = &subscription;
        match Switch::SlowClock.chosen() {
            Some(is_slow) if model.chosen_clock != Some(is_slow) => {
                choose_clock.emit(is_slow);
            }
            // The choice was once kept in the save alone.
            None if model.save.slow_clock => Switch::SlowClock.set(true),
            _ => {}
        }
        let before = latest.replace(model.clone());
        if let (None, Some(ending)) = (before.ending, model.ending) {
            tell_round_over(ending);
        }
        place_focus(&before, model);
        if model.revision != before.revision {
            let adopt = adopt.clone();
            let done = move |written| {
                if written == Written::Overtaken {
                    adopt.emit(());
                }
            };
            model.setup.slot.save(&model.save, Box::new(done));
        }
    })
}

/// A button that had the focus may have gone with its screen, or with its customer.
fn place_focus(before: &Model, model: &Model) {
    if model.round().is_none() && before.round().is_some() {
        focus::place("[data-testid=start]");
    } else if model.is_running() && document().active_element() == Some(body().into()) {
        focus::place("[data-testid=board]");
    }
}

fn tell_round_over(ending: Ending) {
    let outcome = match ending.outcome {
        Some(Outcome::Survived) => "survived",
        Some(Outcome::AllGone) => "all-gone",
        None => "quit",
    };
    let mode = if ending.mode == Mode::Advanced { "advanced" } else { "classic" };
    let fields = [
        ("outcome", outcome.into()),
        ("mode", mode.into()),
        ("points", ending.score.into()),
        ("seed", ending.seed.into()),
        ("slowClock", ending.is_slow.into()),
    ];
    host::tell("round-over", &fields);
}
