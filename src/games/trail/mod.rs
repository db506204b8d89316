//! Bubble Trail in the browser.

mod components;
mod hint;
mod narration;
mod save;
mod scene;
mod state;

pub use state::Model;

use crate::components::Game;
use crate::components::lazy::{Load, View};
use crate::components::sync::{self, SyncProps};
use crate::platform::audio::Tune;
use crate::platform::runtime;
use crate::platform::text::Text;
use crate::shell::device::Device;
use crate::shell::save::Save;
use crate::shell::services::Services;
use crate::shell::state::{GameState, Shell};
use arcade_protocol::shop::{Account, LocalAccount};
use arcade_rules::trail::{Day, LevelId};
use save::Profile;
use state::Setup;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

const MINUTES_A_DAY: u32 = 1440;

#[wasm_split(trail_deferred, fallible)]
fn load_sync() -> Result<View<SyncProps<Model>>, SplitLoaderError> {
    Ok(sync::view)
}

impl Game for Model {
    type Scene = scene::TrailScene;
    type Screens = components::Screens;

    const TUNE: &Tune = &scene::sounds::TUNE;
    const LOAD_SYNC: Load<SyncProps<Self>> = || Box::pin(load_sync());

    fn open(shell: Shell<Self>, services: &Services) -> Self {
        let player = shell.player.as_deref().filter(|_| !services.account.has_own_back_end());
        let account = player.map(|id| Account { player: id.into(), page_id: runtime::random_id() });
        let setup = Setup {
            guest: player.map(|_| Save::<Self>::peek_without_round(&services.saves, None).profile),
            account,
            asked_level: services.query_number("level", "notice.bad_level").map(LevelId),
            today,
        };
        Self::new(shell, setup)
    }

    fn scene_props(&self, text: &Text, _: &Device) -> scene::Props {
        let (is_running, armed, shown) = (self.is_running(), self.armed, self.shown);
        scene::Props { text: text.clone(), is_running, armed, shown }
    }

    fn progress(Profile { progress }: &Profile, text: &Text) -> String {
        let level = text.count("trail.level", progress.current_level().0);
        match progress.total_stars() {
            0 => level,
            stars => text.fill(
                "trail.progress",
                &[("level", &level), ("stars", &text.count("trail.stars", stars))],
            ),
        }
    }

    fn is_loading(&self) -> bool {
        self.awaits_first_pack
    }
}

/// The operator's date, or the device's own until a server has told it.
fn today(account: &LocalAccount) -> Day {
    account
        .today(runtime::utc_minute())
        .unwrap_or_else(|| Day(runtime::local_minute() / MINUTES_A_DAY))
}
