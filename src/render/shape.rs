//! What can be drawn. Lengths are in a scene's logical units.

use super::bitmap::Bitmap;
use arcade_rules::hex::Point;
use std::cell::RefCell;
use std::rc::{Rc, Weak};

/// Where and how a shape is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub at: Point,
    /// Clockwise, in radians.
    pub turn: f64,
    pub size: f64,
    pub opacity: f64,
}

impl Pose {
    /// As an offset, it changes nothing.
    pub const ORIGIN: Self = Self::at(Point::new(0.0, 0.0));

    pub const fn at(at: Point) -> Self {
        Self { at, turn: 0.0, size: 1.0, opacity: 1.0 }
    }

    pub fn offset(self, by: Self) -> Self {
        Self {
            at: self.at + by.at,
            turn: self.turn + by.turn,
            size: self.size * by.size,
            opacity: self.opacity * by.opacity,
        }
    }
}

/// A rectangle of the game's sprite sheet, whose units are logical ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub x: u16,
    pub y: u16,
    pub width: u16,
    pub height: u16,
    /// The point, within the rectangle, that is put in place and turned about.
    pub pivot: (u16, u16),
}

impl Sprite {
    /// One square of a sheet's grid, turned about its middle.
    pub const fn square(side: u16, column: u16, row: u16) -> Self {
        Self {
            x: column * side,
            y: row * side,
            width: side,
            height: side,
            pivot: (side / 2, side / 2),
        }
    }

    /// Where its pivot is on the sheet.
    pub fn place(self) -> Pose {
        Pose::at(Point::new((self.x + self.pivot.0).into(), (self.y + self.pivot.1).into()))
    }
}

/// How a text looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lettering {
    pub height: f64,
    /// A wider text is squeezed to this.
    pub max_width: f64,
    pub colour: &'static str,
    pub outline: &'static str,
}

impl Lettering {
    /// With a dark outline.
    pub const fn new(height: f64, max_width: f64, colour: &'static str) -> Self {
        Self { height, max_width, colour, outline: "#2a1226" }
    }
}

/// Text is the dearest thing that a canvas draws, so it is written once and then copied.
#[derive(Debug)]
pub struct Caption {
    pub(super) words: String,
    pub(super) lettering: Lettering,
    /// With the font of the painter that made it. It is made again for any other.
    pub(super) picture: RefCell<Option<(Weak<str>, Bitmap)>>,
}

impl PartialEq for Caption {
    fn eq(&self, other: &Self) -> bool {
        self.lettering == other.lettering && self.words == other.words
    }
}

/// Each is centred on its pose. A clone allocates nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Sprite(Sprite),
    /// A `share` of a circle, clockwise from the top: filled, unless it has a `width`.
    Arc {
        radius: f64,
        colour: &'static str,
        width: f64,
        share: f64,
    },
    Bar {
        size: Point,
        colour: &'static str,
    },
    /// It is whole below the height `fade.0` and gone above `fade.1`. Its colour is `#rrggbb`.
    Line {
        from: Point,
        to: Point,
        width: f64,
        colour: &'static str,
        fade: (f64, f64),
    },
    Text(Rc<Caption>),
}

impl Shape {
    pub const fn disc(radius: f64, colour: &'static str) -> Self {
        Self::ring(radius, 0.0, colour)
    }

    pub const fn ring(radius: f64, width: f64, colour: &'static str) -> Self {
        Self::Arc { radius, colour, width, share: 1.0 }
    }

    pub const fn bar(width: f64, height: f64, colour: &'static str) -> Self {
        Self::Bar { size: Point::new(width, height), colour }
    }

    /// Keep the result for as long as it is shown: it holds the picture of the words.
    pub fn text(words: impl Into<String>, lettering: Lettering) -> Self {
        Self::Text(Rc::new(Caption { words: words.into(), lettering, picture: RefCell::default() }))
    }

    /// The corners of a box that holds it.
    pub(super) fn bounds(&self) -> (Point, Point) {
        let half = match *self {
            Self::Sprite(Sprite { width, height, pivot, .. }) => {
                let pivot = Point::new(pivot.0.into(), pivot.1.into());
                return (pivot * -1.0, Point::new(width.into(), height.into()) - pivot);
            }
            Self::Line { from, to, width, fade, .. } => {
                let min = Point::new(from.x.min(to.x), from.y.min(to.y).max(fade.1));
                let max = Point::new(from.x.max(to.x), from.y.max(to.y));
                return (min - Point::new(width, width), max + Point::new(width, width));
            }
            Self::Arc { radius, width, .. } => Point::new(1.0, 1.0) * (radius + width / 2.0),
            Self::Bar { size, .. } => size * 0.5,
            Self::Text(ref caption) => {
                let Lettering { height, max_width, .. } = caption.lettering;
                Point::new(max_width + height / 2.0, height * 1.6) * 0.5
            }
        };
        (half * -1.0, half)
    }
}

impl From<Sprite> for Shape {
    fn from(sprite: Sprite) -> Self {
        Self::Sprite(sprite)
    }
}
