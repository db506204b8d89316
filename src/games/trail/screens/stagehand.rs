//! What is done to the page after each render, and is too quick or too small for Yew.

use super::{Action, Model, way};
use crate::components::count_up::run_up;
use crate::platform::frames::Frames;
use crate::platform::{focus, page, text};
use gloo::events::EventListener;
use std::rc::Rc;
use yew::Callback;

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
            self.counter =
                Some(run_up(round.score().0, || page::find(".trail .digits").map(Into::into)));
        }
        // In each of these cases the button that was pressed is gone.
        if model.is_running() && !before.is_running() {
            focus::place(".trail canvas");
        } else if model.round.is_none() && model.staging != before.staging {
            focus::place(".doors > .main");
        } else if model.gain.is_some() && !Rc::ptr_eq(&model.save, &before.save) {
            focus::place(".trail .panel");
        }
    }
}
