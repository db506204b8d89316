use arcade_rules::hex::Point;

/// A box of whole pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub min: Point,
    pub max: Point,
}

impl Area {
    /// With a little to spare, for smoothed edges.
    pub fn around(min: Point, max: Point) -> Self {
        let whole = |at: Point, spare: f64| Point::new(at.x.floor() + spare, at.y.floor() + spare);
        Self { min: whole(min, -1.0), max: whole(max, 2.0) }
    }

    pub fn meets(self, other: Self) -> bool {
        self.min.x < other.max.x
            && other.min.x < self.max.x
            && self.min.y < other.max.y
            && other.min.y < self.max.y
    }

    pub fn join(self, other: Self) -> Self {
        Self {
            min: Point::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: Point::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }
}
