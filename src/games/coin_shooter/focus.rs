//! Gives the keys a place again when a change of screen has taken theirs away.

use super::model::Model;
use crate::platform::{focus, page};

pub fn follow(before: &Model, model: &Model) {
    let screen = |model: &Model| {
        let flags = [model.is_running(), model.offers_shuffle, model.trouble.is_some()];
        (model.save.place, model.save.level, model.dialog, flags)
    };
    if screen(before) != screen(model)
        && page::find("button:enabled:focus,select:focus,a:focus,[aria-modal]:focus").is_none()
    {
        ["[aria-modal]", ".start .main", "canvas"].into_iter().find_map(focus::place);
    }
}
