use super::Point;
use serde::{Deserialize, Serialize};

/// A direction to shoot in: tenths of a degree to the right of straight up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "i32", into = "i32")]
pub struct Angle(i16);

impl Angle {
    pub const UP: Self = Self(0);
    /// The flattest shot to the right, 8° above the horizontal.
    pub const LIMIT: Self = Self(820);

    /// The nearest angle that can be shot. Not-a-number is straight up.
    pub fn from_degrees(degrees: f64) -> Self {
        // The wasm that old browsers run does not saturate this cast.
        let limit = f64::from(Self::LIMIT.0);
        let tenths = if degrees.is_nan() { 0.0 } else { (degrees * 10.0).clamp(-limit, limit) };
        Self((tenths + 0.5).floor() as i16)
    }

    pub fn degrees(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// Every angle that can be shot, from left to right.
    pub fn all() -> impl Iterator<Item = Self> {
        (-Self::LIMIT.0..=Self::LIMIT.0).map(Self)
    }

    /// A step of length one in this direction.
    pub fn direction(self) -> Point {
        // Taylor's series, because platforms' own `sin` differ in the last bit.
        let x = self.degrees() * (std::f64::consts::PI / 180.0);
        let terms = [272.0, 210.0, 156.0, 110.0, 72.0, 42.0, 20.0, 6.0];
        let sine = x * terms.iter().fold(1.0, |rest, term| 1.0 - x * x / term * rest);
        Point::new(sine, -(1.0 - sine * sine).sqrt())
    }
}

impl TryFrom<i32> for Angle {
    type Error = &'static str;
    fn try_from(tenths: i32) -> Result<Self, Self::Error> {
        let limit = i32::from(Self::LIMIT.0);
        (-limit..=limit)
            .contains(&tenths)
            .then_some(Self(tenths as i16))
            .ok_or("an angle must be from -820 to 820 tenths of a degree")
    }
}

impl From<Angle> for i32 {
    fn from(angle: Angle) -> Self {
        angle.0.into()
    }
}
