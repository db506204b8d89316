//! Runs a game's scene on a canvas.
//!
//! A [`Scene`] turns a command's events into [`Step`]s on its [`Timeline`], and for each frame
//! lists what it shows on a [`Frame`]. The [`Stage`] asks for frames only while something moves.

mod area;
mod bitmap;
pub mod board;
mod canvas;
mod frame;
mod frames;
mod paint;
mod quality;
mod scene;
mod shape;
mod sheet;
mod stage;
mod timeline;
mod tween;

pub use frame::Frame;
pub use frames::Pace;
pub use scene::Scene;
pub use shape::{Lettering, Pose, Shape, Sprite};
pub use sheet::load_sheet;
pub use stage::{Options, Stage};
pub use timeline::{Step, Timeline};
pub use tween::{Animation, Ease, progress, sin};
