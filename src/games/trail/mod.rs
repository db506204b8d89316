//! Bubble Trail in the browser.

mod choice;
mod components;
pub(crate) mod editor;
mod featured;
mod hint;
mod narration;
pub(crate) mod quests;
mod save;
mod scene;
mod state;

pub use state::Model;

use crate::components::Game;
use crate::components::lazy::{Load, View};
use crate::components::sync::{self, SyncProps};
use crate::platform::audio::Tune;
use crate::platform::page;
use crate::platform::runtime;
use crate::platform::split::{SplitLoaderError, wasm_split};
use crate::platform::text::Text;
use crate::shell::device::Device;
use crate::shell::services::Services;
use crate::shell::state::{GameState, Shell};
use arcade_protocol::shop::{Account, LocalAccount};
use arcade_rules::trail::LevelId;
use save::Profile;
use state::Setup;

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
        let player = shell.player.as_deref().filter(|_| !services.site.has_own_back_end());
        let account = player.map(|id| Account { player: id.into(), page_id: runtime::random_id() });
        let setup = Setup {
            notes_deeds: shell.player.is_none() && services.site.may_give_tokens(),
            account,
            has_offers: page::has_setting(&["trail", "offers", "0"]),
            asked_level: services.query_number("level", "notice.bad_level").map(LevelId),
            clock,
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

/// The operator's time, or the device's own until a server has told it.
fn clock(account: &LocalAccount) -> u32 {
    account.minute(runtime::utc_minute()).unwrap_or_else(runtime::local_minute)
}
