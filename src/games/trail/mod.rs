//! Bubble Trail in the browser.

pub(crate) mod glance;
mod keeper;
mod ledger;
mod model;
#[cfg(test)]
mod model_tests;
mod narration;
mod packs;
mod save;
mod scene;
mod screens;
mod shop;
mod teller;

pub use model::Model;

use crate::components::game_canvas::{Game, Keeper, Shell};
use crate::components::pause::PauseChange;
use crate::platform::audio::Tune;
use crate::platform::slot::Slot;
use crate::platform::{account, js, page, signals};
use arcade_protocol::shop::{Account, Purse};
use arcade_rules::trail::{Day, LevelId};
use model::Action;
use save::Save;
use scene::TrailScene;
use std::rc::Rc;
use yew::{Callback, Html};

const NAME: &str = "trail";

impl Game for Model {
    type Scene = TrailScene;

    const NAME: &str = NAME;
    const TUNE: &Tune = &scene::sounds::TUNE;

    fn open() -> Self {
        let slot = slot();
        let save: Save = slot.load();
        let asked = page::query_number("level", "notice.bad_level").map(LevelId);
        let chosen = asked.filter(|&level| save.progress.is_unlocked(level));
        if chosen != asked {
            signals::notify_once("notice.bad_level");
        }
        let mut model = Self::new(slot, save, chosen, today);
        if let Some(player) = account::player().filter(|_| !account::has_own_back_end()) {
            let guest: Save = guest_slot().load();
            model.sign_in(Account { player, page_id: js::random_id() }, guest.progress);
        }
        model
    }

    fn scene(dispatch: Callback<Action>) -> TrailScene {
        TrailScene::new(dispatch)
    }

    fn direct(&self, scene: &mut TrailScene) {
        scene.follow(self);
    }

    fn keeper(self: &Rc<Self>, dispatch: Callback<Action>) -> Keeper<Self> {
        keeper::start(self, dispatch)
    }

    fn pause(change: PauseChange) -> Action {
        Action::Pause(change)
    }

    fn is_in_play(&self) -> bool {
        self.is_running()
    }

    fn view(self: &Rc<Self>, shell: Shell<Action>, canvas: Html) -> Html {
        screens::page(self, &shell, canvas)
    }
}

fn slot() -> Slot {
    Slot::of_player(Model::NAME, account::player().as_deref())
}

fn guest_slot() -> Slot {
    Slot::of_player(Model::NAME, None)
}

/// The operator's date, or the device's own until a server has told it.
fn today(purse: &Purse) -> Day {
    purse.today(js::minute_now()).unwrap_or_else(|| {
        let now = js_sys::Date::new_0();
        let minutes = now.get_time() / 60_000.0 - now.get_timezone_offset();
        Day((minutes / 1440.0).clamp(0.0, u32::MAX.into()) as u32)
    })
}
