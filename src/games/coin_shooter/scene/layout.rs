//! Where the cannon's parts are, in logical units.

use crate::render::board::UNIT;
use arcade_rules::coin_shooter::{CANNON, FIELD_HEIGHT};
use arcade_rules::hex::Point;

pub const HEIGHT: f64 = FIELD_HEIGHT * UNIT;
pub const PIVOT: Point = Point::new(CANNON.x * UNIT, CANNON.y * UNIT);
/// Where the waiting ball rests.
pub const IN_CHUTE: Point = Point::new(PIVOT.x - 94.0, PIVOT.y - 16.0);
/// The waiting ball's size.
pub const SMALL_BALL: f64 = 30.0 / 36.0;
