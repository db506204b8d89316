//! Plays a finished round again, on its game's own scene.

mod controls;
mod dialog;
mod playback;
mod scene;

pub use dialog::{Recording, Replay};
