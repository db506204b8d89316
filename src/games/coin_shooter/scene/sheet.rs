//! The pieces in `assets/coin-shooter/sprites.svg`, and plain shapes for when it is missing.

use super::cue::{Actor, Cue};
use crate::render::board::Piece;
use crate::render::{Frame, Lettering, Pose, Shape, Sprite};
use arcade_rules::coin_shooter::{Bag, Ball, Special};
use arcade_rules::hex::Point;

pub const SIZE: Point = Point::new(384.0, 288.0);
pub const COIN: Sprite = square(7, 0);
pub const GLOW: Sprite = square(4, 2);
pub const SPARKLE: Sprite = square(5, 2);
pub const RAYS: Sprite = square(6, 2);
pub const SMOKE: Sprite = square(7, 2);
pub const BARREL: Sprite = Sprite { x: 0, y: 160, width: 96, height: 128, pivot: (48, 80) };
pub const CARRIAGE: Sprite = Sprite { x: 96, y: 144, width: 144, height: 96, pivot: (72, 32) };
pub const CHUTE: Sprite = Sprite { x: 240, y: 144, width: 144, height: 96, pivot: (144, 32) };

const PAINTS: [&str; 7] =
    ["#e8393f", "#3391ff", "#3cbd5c", "#ffe646", "#ff9c2a", "#7b36dc", "#ffb6de"];
/// Each colour's stand-in for an emblem, from the characters that every font has.
const MARKS: [&str; 7] = ["v", "!", "^", "*", "#", "(", "o"];

const fn square(column: u16, row: u16) -> Sprite {
    Sprite::square(48, column, row)
}

impl Piece for Bag {
    type Actor = Actor;
    type Cue = Cue;

    /// Each special bag has a plate behind it, and in the next column an emblem in front.
    fn sprites(self) -> impl Iterator<Item = Sprite> {
        let column = self.special.map(|special| if special == Special::Bomb { 0 } else { 2 });
        let [plate, emblem] = [0, 1].map(|step| column.map(|column| square(column + step, 2)));
        [plate, Some(square(self.colour as u16, 0)), emblem].into_iter().flatten()
    }
}

pub fn of_ball(ball: Ball) -> Sprite {
    match ball {
        Ball::Plain(colour) => square(colour as u16, 1),
        Ball::Area => square(7, 1),
    }
}

pub fn paint(ball: Ball) -> &'static str {
    match ball {
        Ball::Plain(colour) => PAINTS[colour as usize],
        Ball::Area => "#ffffff",
    }
}

pub fn draw_plain(frame: &mut Frame) {
    for (column, (paint, mark)) in (0..).zip(PAINTS.into_iter().zip(MARKS)) {
        for (row, radius) in [(0, 19.0), (1, 17.0)] {
            frame.draw(Shape::disc(radius, paint), square(column, row).place());
            frame.draw(
                Shape::text(mark, Lettering::new(16.0, 20.0, "#fff")),
                square(column, row).place(),
            );
        }
    }
    let beside = |sprite: Sprite, x, y| sprite.place().offset(Pose::at(Point::new(x, y)));
    frame.draw(Shape::disc(17.0, paint(Ball::Area)), of_ball(Ball::Area).place());
    frame.draw(Shape::ring(17.0, 6.0, "#111"), square(1, 2).place());
    frame.draw(Shape::bar(44.0, 7.0, "#fff"), square(3, 2).place());
    frame.draw(Shape::bar(38.0, 72.0, "#b9822b"), beside(BARREL, 0.0, -36.0));
    frame.draw(Shape::disc(28.0, "#b9822b"), BARREL.place());
    frame.draw(Shape::bar(90.0, 48.0, "#7a4425"), beside(CARRIAGE, 0.0, 32.0));
    frame.draw(Shape::bar(96.0, 7.0, "#7a4425"), Pose { turn: 0.17, ..beside(CHUTE, -64.0, 9.0) });
}
