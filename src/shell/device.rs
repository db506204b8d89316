//! What is remembered about the device, whoever is playing on it.

use super::save::player_of;
use super::slot::{Saved, Saves};
use super::slot_store::SlotStore;
use crate::platform::audio::Channels;
use crate::platform::page;
use crate::platform::runtime::{Runtime, random_id};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Device {
    pub muted: bool,
    /// The lowest quality, by choice.
    saves_battery: bool,
    /// The other switches that the player has turned on or off, by name.
    on: Vec<String>,
    off: Vec<String>,
    /// The loaders read this too, to fetch the text before anything else is there.
    pub language: Option<String>,
    /// The address's `lang` when `language` was chosen. The choice overrides only that `lang`.
    pub replaced_language: Option<String>,
    /// Stands in for a guest's id in A/B experiments. It is never sent anywhere.
    pub guest_id: String,
    /// Who was last known to be signed in, for a start with no network.
    pub last_player: Option<String>,
    /// The names of the saves that have been open since the site last vouched for their player.
    pub unconfirmed: Vec<String>,
    /// The marks of the claims that `last_player` has said no to.
    pub declined: Vec<String>,
}

impl Saved for Device {
    const VERSION: u32 = 1;
}

/// A choice on the settings screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Music,
    Effects,
    Vibration,
    HighContrast,
    ReducedMotion,
    TapToAim,
    SlowClock,
    BatterySaver,
    PlayRecords,
}

impl Switch {
    /// It is stored under this name, which is also its text's key and its `data-testid`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Music => "music",
            Self::Effects => "effects",
            Self::Vibration => "vibration",
            Self::HighContrast => "high-contrast",
            Self::ReducedMotion => "reduced-motion",
            Self::TapToAim => "tap-to-aim",
            Self::SlowClock => "slow-clock",
            Self::BatterySaver => "battery-saver",
            Self::PlayRecords => "play-records",
        }
    }
}

impl Device {
    /// What the player has chosen, if they have.
    pub fn chosen(&self, switch: Switch) -> Option<bool> {
        let is_in = |names: &[String]| names.iter().any(|name| name == switch.name());
        match switch {
            Switch::BatterySaver => Some(self.saves_battery),
            _ => is_in(&self.on).then_some(true).or(is_in(&self.off).then_some(false)),
        }
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.chosen(switch).unwrap_or_else(|| match switch {
            Switch::Music | Switch::Effects | Switch::Vibration | Switch::PlayRecords => true,
            Switch::HighContrast => page::matches_media("(prefers-contrast: more)"),
            Switch::ReducedMotion => page::matches_media("(prefers-reduced-motion: reduce)"),
            Switch::TapToAim | Switch::SlowClock | Switch::BatterySaver => false,
        })
    }

    pub fn set(&mut self, switch: Switch, is_on: bool) {
        if switch == Switch::BatterySaver {
            return self.saves_battery = is_on;
        }
        let Self { on, off, .. } = self;
        let (to, from) = if is_on { (on, off) } else { (off, on) };
        from.retain(|name| name != switch.name());
        to.retain(|name| name != switch.name());
        to.push(switch.name().into());
        // Whoever turns a sound on wants to hear it.
        self.muted &= !(is_on && matches!(switch, Switch::Music | Switch::Effects));
    }

    /// The site has said who is signed in.
    pub fn note_signed_in(&mut self, player: Option<&str>) {
        if self.last_player.as_deref() != player {
            (self.last_player, self.declined) = (player.map(Into::into), Vec::new());
        }
        self.unconfirmed.retain(|name| player_of(name) != player);
    }

    pub fn channels(&self) -> Channels {
        Channels {
            music: self.is_on(Switch::Music) && !self.muted,
            effects: self.is_on(Switch::Effects) && !self.muted,
            vibration: self.is_on(Switch::Vibration),
        }
    }
}

pub type DeviceStore = SlotStore<Device>;

impl DeviceStore {
    pub fn open(saves: Rc<Saves>, runtime: Rc<dyn Runtime>) -> Self {
        Self::named("device".into(), saves, runtime)
    }

    pub fn guest_id(&self) -> String {
        let id = random_id();
        self.update(move |device| {
            if device.guest_id.is_empty() {
                device.guest_id.clone_from(&id);
            }
        });
        self.current.get().guest_id.clone()
    }
}

#[test]
fn answers_last_until_another_sign_in_and_doubts_until_their_player_is_confirmed() {
    let json = include_str!("../../tests/fixtures/device-v1-players.json");
    let mut device: Device = arcade_protocol::json::parse(json).unwrap();
    assert_eq!(device.replaced_language.as_deref(), Some("fr"));
    let counts = [Some("b"), None, Some("a")].map(|player| {
        device.note_signed_in(player);
        (device.declined.len(), device.unconfirmed.len())
    });
    assert_eq!(counts, [(1, 1), (0, 1), (0, 0)]);
}
