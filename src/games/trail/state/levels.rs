//! Fetches packs of levels before they are needed.

use super::packs::{Pack, pack_path};
use super::{Action, Dialog, Model};
use crate::shell::effect::Effect;
use crate::shell::state::GameState;
use arcade_rules::trail::{LEVEL_COUNT, LEVELS_PER_PACK, Level, LevelId, read_pack};
use std::rc::Rc;

/// The next pack is fetched when it is this few levels away.
const LEVELS_AHEAD: u32 = 5;

fn index_of(id: LevelId) -> u32 {
    (id.0 - 1) / LEVELS_PER_PACK
}

impl Model {
    /// Starts the level, at once or when its pack has come.
    pub(super) fn start_when_fetched(&mut self, id: LevelId) {
        (self.wanted, self.dialog) = (Some(id), None);
        self.fetch_pack(id, true);
        self.begin_wanted();
    }

    pub(super) fn take_pack(&mut self, index: u32, levels: Option<Rc<[Level]>>) {
        self.packs.set(index, levels.map_or(Pack::Failed, Pack::Here));
        self.begin_wanted();
    }

    /// `may_repeat` asks again for packs that failed.
    pub(super) fn fetch_near_packs(&mut self, may_repeat: bool) {
        if self.shell.is_side_round {
            return;
        }
        let near = self.round().map_or(self.place(), |round| round.level().id);
        self.fetch_pack(near, may_repeat);
        self.fetch_pack(LevelId((near.0 + LEVELS_AHEAD).min(LEVEL_COUNT)), may_repeat);
        self.awaits_first_pack &= matches!(self.packs.get(index_of(near)), Some(Pack::Awaited));
    }

    fn begin_wanted(&mut self) {
        let Some(id) = self.wanted else { return };
        let level = match self.packs.get(index_of(id)) {
            None | Some(Pack::Awaited) => return,
            Some(Pack::Failed) => None,
            Some(Pack::Here(levels)) => levels.iter().find(|level| level.id == id).cloned(),
        };
        let Some(level) = level else { return self.open_dialog(Some(Dialog::PackFailed(id))) };
        let lesson = level.lesson.filter(|_| self.progress().stars(id) == 0);
        self.begin(level);
        self.dialog = lesson.map(Dialog::Lesson);
    }

    fn fetch_pack(&mut self, id: LevelId, may_repeat: bool) {
        let index = index_of(id);
        let afresh = match self.packs.get(index) {
            None => false,
            // The first answer may have been a portal's page, which the browser then cached.
            Some(Pack::Failed) if may_repeat => true,
            Some(_) => return,
        };
        self.packs.set(index, Pack::Awaited);
        let then = move |text: Option<String>| {
            Action::Pack(index, text.and_then(|text| read_pack(&text).ok()).map(Into::into))
        };
        let path = pack_path(id);
        self.shell.perform(Effect::Download { path, afresh, then: Rc::new(then) });
    }
}
