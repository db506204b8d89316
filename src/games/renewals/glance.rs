//! What the arcade's menu reads from the save, before the game's own code has come.

use super::NAME;
use crate::platform::account;
use crate::platform::slot::Slot;
use crate::platform::text::{count, text};
use arcade_protocol::read_over_default;

#[derive(Default)]
struct Glance {
    best: [u32; 4],
}

read_over_default!(Glance, Ignore: best);

pub fn progress() -> String {
    let Glance { best } = Slot::of_player(NAME, account::player().as_deref()).peek();
    match best.into_iter().max() {
        None | Some(0) => text("renewals.tagline"),
        Some(best) => count("start.best", best),
    }
}
