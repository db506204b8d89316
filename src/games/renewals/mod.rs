//! Renewal Rush in the browser.

mod attention;
mod keeper;
mod marks;
mod model;
mod save;
mod scene;
mod screens;
mod wording;

pub use model::Model;

use crate::components::game_canvas::{Game, Keeper, Shell};
use crate::components::pause::PauseChange;
use crate::platform::slot::Slot;
use crate::platform::text::{count, text};
use crate::platform::{account, js, page};
use model::{Action, Setup};
use save::Save;
use scene::ChartScene;
use std::rc::Rc;
use yew::{Callback, Html};

impl Game for Model {
    type Scene = ChartScene;

    const NAME: &str = "renewals";

    fn open() -> Self {
        let slot = slot();
        let save = slot.load();
        let setup = Setup {
            settings: page::config().renewals.settings(),
            slot,
            fixed_seed: page::query_number("seed", "notice.bad_seed"),
            luck: js::random(),
        };
        Self::new(setup, save)
    }

    fn scene(dispatch: Callback<Action>) -> ChartScene {
        ChartScene::new(dispatch)
    }

    fn direct(&self, scene: &mut ChartScene) {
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

/// A line for the arcade's menu.
pub fn progress() -> String {
    let save: Save = slot().load();
    match save.best.into_iter().max() {
        None | Some(0) => text("renewals.tagline"),
        Some(best) => count("start.best", best),
    }
}
