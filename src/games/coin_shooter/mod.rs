//! Coin Bag Shooter in the browser.

mod components;
mod featured;
mod gift;
mod narration;
mod preview;
mod save;
mod scene;
mod state;

pub use state::Model;

use crate::components::Game;
use crate::components::lazy::{Load, View};
use crate::components::sync::{self, SyncProps};
use crate::platform::audio::Tune;
use crate::platform::split::{SplitLoaderError, wasm_split};
use crate::platform::text::Text;
use crate::platform::{page, runtime};
use crate::shell::device::{Device, Switch};
use crate::shell::services::Services;
use crate::shell::state::{GameState, Shell};
use arcade_protocol::config::CoinShooterConfig;
use arcade_rules::Points;
use save::Profile;
use state::Setup;

#[wasm_split(coin_shooter_deferred, fallible)]
fn load_sync() -> Result<View<SyncProps<Model>>, SplitLoaderError> {
    Ok(sync::view)
}

impl Game for Model {
    type Scene = scene::ShooterScene;
    type Screens = components::Screens;

    const TUNE: &Tune = &scene::sounds::TUNE;
    const LOAD_SYNC: Load<SyncProps<Self>> = || Box::pin(load_sync());

    fn open(shell: Shell<Self>, services: &Services) -> Self {
        let config = page::config_part(CoinShooterConfig::parse_part);
        let variant = match &shell.player {
            _ if config.variants.is_empty() => None,
            Some(player) => config.variant_for(player),
            None => config.variant_for(&services.device.guest_id()),
        };
        let setup = Setup {
            settings: config.settings(variant),
            variant: variant.map(|variant| variant.name.clone()),
            max_coins: config.collect_ceiling(),
            asked_level: services.query_number("level", "notice.bad_level"),
            fixed_seed: services.query_number("seed", "notice.bad_seed"),
            base_seed: runtime::random(),
            id_prefix: runtime::random_id(),
        };
        Self::new(shell, setup)
    }

    fn scene_props(&self, text: &Text, device: &Device) -> scene::Props {
        scene::Props {
            text: text.clone(),
            is_running: self.is_running(),
            is_frozen: !self.is_running() && self.shown_outcome().is_none(),
            is_by_taps: device.is_on(Switch::TapToAim),
            fire_presses: self.fire_presses,
            shown: self.shown,
        }
    }

    fn progress(profile: &Profile, text: &Text) -> String {
        let level = text.count("coin-shooter.level", profile.unlocked.max(1));
        match profile.best.iter().map(|&(_, points)| points).max() {
            None | Some(Points(0)) => level,
            Some(best) => text
                .fill("coin-shooter.progress", &[("level", &level), ("best", &text.number(best))]),
        }
    }
}
