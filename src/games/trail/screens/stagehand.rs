//! What is done to the page after each render, and is too quick or too small for Yew.

use super::{Action, Model, way};
use crate::platform::device::Switch;
use crate::platform::frames::{Frames, Pace};
use crate::platform::text::{self, number};
use gloo::events::EventListener;
use gloo::utils::document;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::Callback;

const COUNT_UP_MS: f64 = 700.0;

pub struct Stagehand {
    dispatch: Callback<Action>,
    /// What the trail on the map was laid for. Any change lays it afresh.
    laid_for: ([u32; 3], String),
    way: Option<[EventListener; 3]>,
    counter: Option<Rc<Frames>>,
}

impl Stagehand {
    pub fn new(dispatch: Callback<Action>) -> Self {
        Self { dispatch, laid_for: Default::default(), way: None, counter: None }
    }

    pub fn follow(&mut self, model: &Rc<Model>, before: &Model) {
        let state = [model.staging, model.place().0, model.progress().total_stars()];
        let state = (state, text::language());
        if state != self.laid_for {
            self.laid_for = state;
            self.way = way::open(model.clone(), self.dispatch.clone());
        }
        if let Some(round) = &model.round
            && model.is_at_result()
            && model.dialog.is_none()
            && !(before.is_at_result() && before.dialog.is_none())
        {
            self.counter = Some(count_up(round.score().0));
        }
        // In each of these cases the button that was pressed is gone.
        if model.is_running() && !before.is_running() {
            focus(".trail canvas");
        } else if model.round.is_none() && model.staging != before.staging {
            focus(".doors > .main");
        } else if model.gain.is_some() && !Rc::ptr_eq(&model.save, &before.save) {
            focus(".trail .panel");
        }
    }
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// An embed never takes the focus from its host.
fn focus(selector: &str) -> Option<()> {
    document().has_focus().ok()?.then_some(())?;
    find(selector)?.focus().ok()
}

/// Runs the result's score up from zero, for as long as the frames are kept.
fn count_up(score: u32) -> Rc<Frames> {
    let mut start_ms = Switch::ReducedMotion.is_on().then_some(f64::MIN);
    let frames = Frames::new(Box::new(move |now_ms| {
        let left = 1.0 - ((now_ms - *start_ms.get_or_insert(now_ms)) / COUNT_UP_MS).min(1.0);
        if let Some(counter) = find(".trail .digits") {
            counter
                .set_text_content(Some(&number((f64::from(score) * (1.0 - left * left)) as u32)));
        }
        if left > 0.0 { Pace::Gentle } else { Pace::Still }
    }));
    frames.wake();
    frames
}
