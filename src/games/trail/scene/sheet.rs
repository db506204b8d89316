//! The pieces in `assets/trail/sprites.svg`, and plain shapes for when it is missing.

use super::cue::{Actor, Cue};
use crate::render::board::Piece;
use crate::render::{Frame, Lettering, Shape, Sprite};
use arcade_rules::hex::{Colour, Point};
use arcade_rules::trail::{Bubble, Missile};

pub const SIZE: Point = Point::new(384.0, 288.0);
pub const SIDE: u16 = 48;
pub const BOMB: Sprite = square(7, 1);
pub const RAINBOW: Sprite = square(0, 3);
pub const EXTRA_THROWS: Sprite = square(1, 3);
pub const DIAMOND: Sprite = square(2, 3);
pub const STAR: Sprite = square(3, 3);
pub const NO_STAR: Sprite = square(4, 3);
pub const SPARKLE: Sprite = square(5, 3);
pub const GLOW: Sprite = square(6, 3);
pub const GIFT: Sprite = square(7, 3);
pub const CHECKLIST: Sprite = square(6, 4);
pub const TROPHY: Sprite = square(7, 4);
pub const BOUNCE: Sprite = square(6, 5);
pub const FALLING: Sprite = square(7, 5);

const PAINTS: [&str; 7] =
    ["#ff5a5f", "#4d9bff", "#3ad67f", "#ffe23d", "#ff8412", "#a66bf5", "#ffb0e4"];

const fn square(column: u16, row: u16) -> Sprite {
    Sprite::square(SIDE, column, row)
}

pub fn of_bubble(bubble: Bubble) -> Sprite {
    match bubble {
        Bubble::Plain(colour) => square(colour as u16, 0),
        Bubble::Ice(colour) => square(colour as u16, 1),
        Bubble::Changer(colour) => square(colour as u16, 2),
        Bubble::Stone => square(7, 0),
        Bubble::Bomb => BOMB,
        Bubble::Lightning => square(7, 2),
    }
}

pub fn of_missile(missile: Missile) -> Sprite {
    as_bubble(missile).map_or(RAINBOW, of_bubble)
}

fn as_bubble(missile: Missile) -> Option<Bubble> {
    match missile {
        Missile::Colour(colour) => Some(Bubble::Plain(colour)),
        Missile::Bomb => Some(Bubble::Bomb),
        Missile::Rainbow => None,
    }
}

pub fn paint(colour: Option<Colour>) -> &'static str {
    colour.map_or("#d9d4e6", |colour| PAINTS[colour as usize])
}

pub fn missile_paint(missile: Missile) -> &'static str {
    paint(as_bubble(missile).and_then(Bubble::colour))
}

impl Piece for Bubble {
    type Actor = Actor;
    type Cue = Cue;

    fn sprites(self) -> impl Iterator<Item = Sprite> {
        std::iter::once(of_bubble(self))
    }
}

pub fn draw_plain(frame: &mut Frame) {
    let coloured = Colour::ALL
        .into_iter()
        .flat_map(|colour| [Bubble::Plain, Bubble::Ice, Bubble::Changer].map(|kind| kind(colour)));
    for bubble in coloured.chain([Bubble::Stone, Bubble::Bomb, Bubble::Lightning]) {
        let place = of_bubble(bubble).place();
        frame.draw(Shape::disc(19.0, paint(bubble.colour())), place);
        frame.draw(Shape::text(bubble.symbol(), Lettering::new(18.0, 24.0, "#fff")), place);
    }
    frame.draw(Shape::disc(19.0, "#fff"), RAINBOW.place());
}
