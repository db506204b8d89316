//! The hexagonal field that the shooters share.
//!
//! Lengths are in diameters of one piece. The origin is the field's top left
//! corner, and `y` grows downwards.

mod angle;
mod cell;
mod colour;
mod grid;
mod point;
mod trajectory;

pub use angle::Angle;
pub use cell::{COLUMNS, Cell, ROW_HEIGHT};
pub use colour::Colour;
pub use grid::Grid;
pub use point::Point;
pub use trajectory::{COLLISION_DISTANCE, Trajectory};
