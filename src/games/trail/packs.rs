//! Fetches packs of levels before they are needed.

use super::model::{Action, Model};
use crate::platform::{http, js};
use arcade_rules::trail::{LEVEL_COUNT, Level, LevelId, pack_file, read_pack};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use yew::Callback;

/// The next pack is fetched when it is this few levels away.
const LEVELS_AHEAD: u32 = 5;

pub struct Shelf {
    dispatch: Callback<Action>,
    levels: RefCell<Vec<Level>>,
    /// Each pack that was asked for, by its file's name, and whether the answer is still to come.
    asked: RefCell<Vec<(String, bool)>>,
    wanted: Cell<Option<LevelId>>,
    /// The level that the player is at.
    near: Cell<LevelId>,
}

impl Shelf {
    pub fn new(dispatch: Callback<Action>) -> Rc<Self> {
        Rc::new(Self {
            dispatch,
            levels: RefCell::default(),
            asked: RefCell::default(),
            wanted: Cell::new(None),
            near: Cell::new(LevelId(1)),
        })
    }

    pub fn follow(self: &Rc<Self>, model: &Model) {
        self.wanted.set(model.wanted);
        if let Some(id) = model.wanted {
            match self.level(id) {
                Some(level) => self.dispatch.emit(Action::Fetched(id, Some(level))),
                None => self.fetch(id, true),
            }
        }
        self.near.set(model.round.as_ref().map_or(model.place(), |round| round.level().id));
        self.fetch_ahead(false);
    }

    /// For when the network is back.
    pub fn fetch_ahead_again(self: &Rc<Self>) {
        self.fetch_ahead(true);
    }

    fn fetch_ahead(self: &Rc<Self>, may_repeat: bool) {
        for ahead in [0, LEVELS_AHEAD] {
            self.fetch(LevelId((self.near.get().0 + ahead).min(LEVEL_COUNT)), may_repeat);
        }
    }

    fn level(&self, id: LevelId) -> Option<Level> {
        self.levels.borrow().iter().find(|level| level.id == id).cloned()
    }

    fn fetch(self: &Rc<Self>, id: LevelId, may_repeat: bool) {
        let (file, mut asked) = (pack_file(id), self.asked.borrow_mut());
        let known = asked.iter().position(|(name, _)| *name == file);
        match known {
            None => asked.push((file.clone(), true)),
            Some(index) if may_repeat && !asked[index].1 && self.level(id).is_none() => {
                asked[index].1 = true;
            }
            Some(_) => return,
        }
        let (shelf, index) = (self.clone(), known.unwrap_or(asked.len() - 1));
        js::spawn(async move {
            // The first answer may have been a portal's page, which the browser then cached.
            let text = http::asset(&["trail/levels/", &file].concat(), known.is_some()).await;
            let levels = text.and_then(|text| read_pack(&text).ok());
            shelf.levels.borrow_mut().append(&mut levels.unwrap_or_default());
            shelf.asked.borrow_mut()[index].1 = false;
            if let Some(id) = shelf.wanted.get().filter(|&id| pack_file(id) == file) {
                shelf.dispatch.emit(Action::Fetched(id, shelf.level(id)));
            }
        });
    }
}
