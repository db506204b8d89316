//! Runs a game's scene on a canvas.

pub mod frames;
mod quality;
mod scene;
pub mod sprites;
mod stage;
pub mod surface;

pub use scene::Scene;
pub use sprites::load as load_sheet;
pub use stage::{Options, Stage};
