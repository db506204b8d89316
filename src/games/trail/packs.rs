//! Fetches packs of levels before they are needed.

use super::model::{Action, Model};
use crate::platform::{http, js};
use arcade_rules::trail::{LEVEL_COUNT, LEVELS_PER_PACK, LevelId, pack_file, read_pack};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use yew::Callback;

/// The next pack is fetched when it is this few levels away.
const LEVELS_AHEAD: u32 = 5;
const PACKS: usize = LEVEL_COUNT.div_ceil(LEVELS_PER_PACK) as usize;

enum Pack {
    Unasked,
    Awaited,
    Failed,
    /// Its text, which is known to be readable.
    Here(String),
}

pub struct Shelf {
    dispatch: Callback<Action>,
    packs: RefCell<[Pack; PACKS]>,
    wanted: Cell<Option<LevelId>>,
}

impl Shelf {
    pub fn new(dispatch: Callback<Action>) -> Rc<Self> {
        let packs = RefCell::new([const { Pack::Unasked }; PACKS]);
        Rc::new(Self { dispatch, packs, wanted: Cell::new(None) })
    }

    /// `may_repeat` asks again for packs that failed, for when the network is back.
    pub fn follow(self: &Rc<Self>, model: &Model, may_repeat: bool) {
        self.wanted.set(model.wanted);
        if let Some(id) = model.wanted {
            self.fetch(id, true);
            self.hand_over();
        }
        if model.is_on_show {
            let near = model.round.as_ref().map_or(model.place(), |round| round.level().id);
            self.fetch(near, may_repeat);
            self.fetch(LevelId((near.0 + LEVELS_AHEAD).min(LEVEL_COUNT)), may_repeat);
        }
    }

    /// Answers for the wanted level, unless its pack is still to come.
    fn hand_over(&self) {
        let Some(id) = self.wanted.get() else { return };
        let level = match &self.packs.borrow()[pack_of(id)] {
            Pack::Unasked | Pack::Awaited => return,
            Pack::Failed => None,
            Pack::Here(text) => {
                read_pack(text).unwrap_or_default().iter().find(|level| level.id == id).cloned()
            }
        };
        self.dispatch.emit(Action::Fetched(id, level));
    }

    fn fetch(self: &Rc<Self>, id: LevelId, may_repeat: bool) {
        let pack = &mut self.packs.borrow_mut()[pack_of(id)];
        let is_repeat = match pack {
            Pack::Unasked => false,
            Pack::Failed if may_repeat => true,
            _ => return,
        };
        *pack = Pack::Awaited;
        let shelf = self.clone();
        js::spawn(async move {
            // The first answer may have been a portal's page, which the browser then cached.
            let text = http::asset(&["trail/levels/", &pack_file(id)].concat(), is_repeat).await;
            shelf.packs.borrow_mut()[pack_of(id)] =
                text.filter(|text| read_pack(text).is_ok()).map_or(Pack::Failed, Pack::Here);
            shelf.hand_over();
        });
    }
}

fn pack_of(id: LevelId) -> usize {
    ((id.0 - 1) / LEVELS_PER_PACK) as usize
}
