//! Renewal Rush in the browser.

mod attention;
pub(crate) mod glance;
mod keeper;
mod marks;
mod model;
mod save;
mod scene;
mod screens;
mod wording;

pub use model::Model;

use crate::components::game_canvas::{Game, Keeper, Shell};
use crate::components::pause::{Pause, PauseChange};
use crate::platform::audio::Tune;
use crate::platform::slot::Slot;
use crate::platform::{account, js, page};
use model::{Action, Setup};
use scene::ChartScene;
use std::rc::Rc;
use yew::{Callback, Html};

const NAME: &str = "renewals";

impl Game for Model {
    type Scene = ChartScene;

    const NAME: &str = NAME;
    const TUNE: &Tune = &scene::sounds::TUNE;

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

    /// A customer's sheet is part of play, though the clock stands.
    fn has_music(&self) -> bool {
        self.can_pause() && self.pause == Pause::Running
    }

    fn view(self: &Rc<Self>, shell: Shell<Action>, canvas: Html) -> Html {
        screens::page(self, &shell, canvas)
    }
}

fn slot() -> Slot {
    Slot::of_player(Model::NAME, account::player().as_deref())
}
