//! Coin Bag Shooter in the browser.

mod focus;
pub(crate) mod glance;
mod keeper;
mod model;
mod narration;
mod opening;
mod prospect;
mod save;
mod scene;
mod screens;
mod teller;

pub use model::Model;

use crate::components::game_canvas::{Game, Keeper, Shell};
use crate::components::pause::PauseChange;
use crate::platform::audio::Tune;
use model::Action;
use scene::ShooterScene;
use std::rc::Rc;
use yew::{Callback, Html};

const NAME: &str = "coin-shooter";

impl Game for Model {
    type Scene = ShooterScene;

    const NAME: &str = NAME;
    const TUNE: &Tune = &scene::sounds::TUNE;

    fn open() -> Self {
        opening::open()
    }

    fn scene(dispatch: Callback<Action>) -> ShooterScene {
        ShooterScene::new(dispatch)
    }

    fn direct(&self, scene: &mut ShooterScene) {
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
