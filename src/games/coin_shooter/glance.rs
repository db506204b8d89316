//! What the arcade's menu reads from the save, before the game's own code has come.

use super::NAME;
use crate::platform::account;
use crate::platform::slot::Slot;
use crate::platform::text::{count, fill, number};
use arcade_protocol::read_over_default;
use arcade_rules::Points;
use serde::de::IgnoredAny;

#[derive(Default)]
struct Glance {
    unlocked: u32,
    best: Vec<(u32, Points)>,
    outbox: Vec<IgnoredAny>,
}

read_over_default!(Glance, Ignore: unlocked, best, outbox);

fn glance() -> Glance {
    Slot::of_player(NAME, account::player().as_deref()).peek()
}

pub fn has_pending() -> bool {
    account::player().is_some() && !glance().outbox.is_empty()
}

pub fn progress() -> String {
    let Glance { unlocked, best, .. } = glance();
    let level = count("coin-shooter.level", unlocked.max(1));
    match best.iter().map(|&(_, points)| points).max() {
        None | Some(Points(0)) => level,
        Some(best) => fill("coin-shooter.progress", &[("level", &level), ("best", &number(best))]),
    }
}
