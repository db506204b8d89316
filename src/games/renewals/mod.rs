//! Renewal Rush in the browser.

mod attention;
mod components;
mod featured;
mod guide;
mod money;
mod narration;
mod news;
mod practice;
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
use arcade_protocol::config::RenewalsConfig;
use save::Profile;
use state::Setup;

#[wasm_split(renewals_deferred, fallible)]
fn load_sync() -> Result<View<SyncProps<Model>>, SplitLoaderError> {
    Ok(sync::view)
}

impl Game for Model {
    type Scene = scene::ChartScene;
    type Screens = components::Screens;

    const TUNE: &Tune = &scene::sounds::TUNE;
    const LOAD_SYNC: Load<SyncProps<Self>> = || Box::pin(load_sync());

    fn open(shell: Shell<Self>, services: &Services) -> Self {
        // A save may hold a choice of clock that the device does not.
        if shell.save.profile.slow_clock
            && services.device.current.get().chosen(Switch::SlowClock).is_none()
        {
            services.device.update(|device| device.set(Switch::SlowClock, true));
        }
        let setup = Setup {
            settings: page::config_part(RenewalsConfig::parse_part).settings(),
            fixed_seed: services.query_number("seed", "notice.bad_seed"),
            base_seed: runtime::random(),
        };
        Self::new(shell, setup)
    }

    fn scene_props(&self, text: &Text, device: &Device) -> scene::Props {
        scene::Props {
            text: text.clone(),
            is_running: self.is_running(),
            is_playground_still: device.is_on(Switch::ReducedMotion),
            wants_contrast: device.is_on(Switch::HighContrast),
            days_per_second: self.days_per_second(),
            count_in: self.count_in,
            is_closing: self.is_closing,
            chosen: self.chosen.or(self.lesson().map(|(_, customer)| customer)),
            is_armed: self.is_armed,
        }
    }

    fn progress(profile: &Profile, text: &Text) -> String {
        match profile.best.into_iter().max() {
            None | Some(0) => text.get("renewals.tagline"),
            Some(best) => text.count("start.best", best),
        }
    }

    /// A customer's sheet is part of play, though the clock stands.
    fn has_music(&self) -> bool {
        self.can_pause() && !self.shell.is_paused()
    }
}
