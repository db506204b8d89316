//! Where the launcher's bubbles are, in logical units.

use crate::render::board::UNIT;
use arcade_rules::hex::Point;
use arcade_rules::trail::LAUNCHER;

pub const IN_HAND: Point = Point::new(LAUNCHER.x * UNIT, LAUNCHER.y * UNIT);
pub const IN_HAND_SIZE: f64 = 1.15;
/// Where the next bubble waits. The style sheet puts the swap button over it.
pub const WAITING: Point = Point::new(308.0, 574.0);
pub const WAITING_SIZE: f64 = 0.8;
