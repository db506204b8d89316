//! What the arcade's menu reads from the save, before the game's own code has come.

use super::NAME;
use crate::platform::account;
use crate::platform::slot::Slot;
use crate::platform::text::{count, fill};
use arcade_protocol::read_over_default;
use arcade_rules::trail::Progress;

#[derive(Default)]
struct Glance {
    progress: Progress,
}

read_over_default!(Glance, Ignore: progress);

pub fn progress() -> String {
    let Glance { progress } = Slot::of_player(NAME, account::player().as_deref()).peek();
    let level = count("trail.level", progress.current_level().0);
    match progress.total_stars() {
        0 => level,
        n => fill("trail.progress", &[("level", &level), ("stars", &count("trail.stars", n))]),
    }
}
