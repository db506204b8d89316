//! Coin Bag Shooter in the browser.

mod keeper;
mod model;
mod opening;
mod save;
mod scene;
mod screens;
mod teller;

pub use model::Model;

use crate::components::game_canvas::{Game, Keeper, Shell, run_unseen};
use crate::components::pause::PauseChange;
use crate::platform::account;
use crate::platform::slot::Slot;
use crate::platform::text::{count, fill, number};
use arcade_rules::Points;
use model::Action;
use save::Save;
use scene::ShooterScene;
use std::any::Any;
use std::rc::Rc;
use yew::{Callback, Html};

impl Game for Model {
    type Scene = ShooterScene;

    const NAME: &str = "coin-shooter";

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

/// Sends the player's pending collects, with no game on the screen, for as long as the result is kept.
pub fn send_pending() -> Option<Rc<dyn Any>> {
    let save: Save = Slot::of_player(Model::NAME, Some(&account::player()?)).load();
    save.outbox.pending().first()?;
    Some(run_unseen::<Model>())
}

/// A line for the arcade's menu.
pub fn progress() -> String {
    let save: Save = Slot::of_player(Model::NAME, account::player().as_deref()).load();
    let level = count("coin-shooter.level", save.unlocked);
    match save.best.iter().map(|&(_, points)| points).max() {
        None | Some(Points(0)) => level,
        Some(best) => fill("coin-shooter.progress", &[("level", &level), ("best", &number(best))]),
    }
}
