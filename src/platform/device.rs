//! What is remembered about the device, whoever is playing on it.

use super::js;
use super::signals::{self, Signal};
use super::slot::{Saved, Slot};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Device {
    pub muted: bool,
    /// The lowest quality, by choice.
    pub saves_battery: bool,
    /// Stands in for a guest's id in A/B experiments. It is never sent anywhere.
    pub guest_id: String,
    /// Who was last known to be signed in, for a start with no network.
    pub last_player: Option<String>,
}

impl Saved for Device {
    const VERSION: u32 = 1;
}

thread_local!(static DEVICE: RefCell<Device> = RefCell::new(slot().load()));

fn slot() -> Slot {
    Slot::new("device")
}

/// Asked every frame, so it copies nothing.
pub fn saves_battery() -> bool {
    DEVICE.with_borrow(|device| device.saves_battery)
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
