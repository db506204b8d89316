//! Bubble Trail in the browser.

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

pub use model::Model;

use crate::components::game_canvas::{Game, Keeper, Shell};
use crate::components::pause::PauseChange;
use crate::platform::slot::Slot;
use crate::platform::text::{count, fill};
use crate::platform::{account, page, signals};
use arcade_rules::trail::{Day, LevelId};
use model::Action;
use save::Save;
use scene::TrailScene;
use std::rc::Rc;
use yew::{Callback, Html};

impl Game for Model {
    type Scene = TrailScene;

    const NAME: &str = "trail";

    fn open() -> Self {
        let slot = slot();
        let save: Save = slot.load();
        let asked = page::query_number("level", "notice.bad_level").map(LevelId);
        let chosen = asked.filter(|&level| save.progress.is_unlocked(level));
        if chosen != asked {
            signals::notify_once("notice.bad_level");
        }
        Self::new(slot, save, chosen, today)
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

/// A line for the arcade's menu.
pub fn progress() -> String {
    let progress = slot().load::<Save>().progress;
    let level = count("trail.level", progress.current_level().0);
    match progress.total_stars() {
        0 => level,
        n => fill("trail.progress", &[("level", &level), ("stars", &count("trail.stars", n))]),
    }
}

fn slot() -> Slot {
    Slot::of_player(Model::NAME, account::player().as_deref())
}

/// The date on the device's own clock and in its time zone.
fn today() -> Day {
    let now = js_sys::Date::new_0();
    let minutes = now.get_time() / 60_000.0 - now.get_timezone_offset();
    Day((minutes / 1440.0).clamp(0.0, u32::MAX.into()) as u32)
}
