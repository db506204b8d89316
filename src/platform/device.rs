//! What is remembered about the device, whoever is playing on it.

use super::signals::{self, Signal};
use super::slot::{Saved, Slot};
use super::{js, page};
use arcade_protocol::read_over_default;
use serde::Serialize;
use std::cell::{Cell, RefCell};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Device {
    pub muted: bool,
    /// The lowest quality, by choice.
    saves_battery: bool,
    /// The other switches that the player has turned on or off, by name.
    on: Vec<String>,
    off: Vec<String>,
    /// The loaders read this too, to fetch the text before anything else is there.
    pub language: Option<String>,
    /// Stands in for a guest's id in A/B experiments. It is never sent anywhere.
    pub guest_id: String,
    /// Who was last known to be signed in, for a start with no network.
    pub last_player: Option<String>,
}

read_over_default!(
    Device, Ignore: muted, saves_battery, on, off, language, guest_id, last_player,
);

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
        }
    }

    /// What the player has chosen, if they have. It copies nothing, so any frame may ask.
    pub fn chosen(self) -> Option<bool> {
        DEVICE.with_borrow(|device| {
            let is_in = |names: &[String]| names.iter().any(|name| name == self.name());
            match self {
                Self::BatterySaver => Some(device.saves_battery),
                _ => is_in(&device.on).then_some(true).or(is_in(&device.off).then_some(false)),
            }
        })
    }

    pub fn is_on(self) -> bool {
        self.chosen().unwrap_or_else(|| match self {
            Self::Music | Self::Effects | Self::Vibration => true,
            Self::HighContrast => page::matches_media("(prefers-contrast: more)"),
            Self::ReducedMotion => page::matches_media("(prefers-reduced-motion: reduce)"),
            _ => false,
        })
    }

    pub fn set(self, is_on: bool) {
        update(&|device| {
            if self == Self::BatterySaver {
                return device.saves_battery = is_on;
            }
            let Device { on, off, .. } = device;
            let (to, from) = if is_on { (on, off) } else { (off, on) };
            from.retain(|name| name != self.name());
            to.retain(|name| name != self.name());
            to.push(self.name().into());
            // Whoever turns a sound on wants to hear it.
            device.muted &= !(is_on && matches!(self, Self::Music | Self::Effects));
        });
    }
}

thread_local! {
    static DEVICE: RefCell<Device> = RefCell::new(slot().load());
    static REVISION: Cell<u32> = const { Cell::new(0) };
}

/// Counts the changes, so that what is drawn from the settings knows when to be drawn again.
pub fn revision() -> u32 {
    REVISION.get()
}

fn slot() -> Slot {
    Slot::new("device")
}

pub fn is_muted() -> bool {
    DEVICE.with_borrow(|device| device.muted)
}

pub fn get() -> Device {
    DEVICE.with_borrow(Device::clone)
}

/// Changes the latest stored value, so that other tabs' changes are kept.
pub fn update(change: &dyn Fn(&mut Device)) {
    let slot = slot();
    let stored: Device = slot.load();
    let mut device = stored.clone();
    change(&mut device);
    if device != stored {
        slot.save(&device, Box::new(drop));
    }
    DEVICE.set(device);
    REVISION.set(revision() + 1);
    signals::send(&Signal::DeviceChanged);
}

pub fn guest_id() -> String {
    if get().guest_id.is_empty() {
        update(&|device| {
            if device.guest_id.is_empty() {
                device.guest_id = js::random_id();
            }
        });
    }
    get().guest_id
}
