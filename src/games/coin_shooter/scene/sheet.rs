//! The pieces in `assets/coin-shooter/sprites.svg`, and plain shapes for when it is missing.

use super::PIVOT;
use crate::render::sprites::Sprite;
use crate::render::surface::{Pose, Surface, sin};
use arcade_rules::coin_shooter::{Bag, Ball, Special};
use arcade_rules::hex::{Colour, Point};
use std::f64::consts::FRAC_PI_2;

const SIDE: u16 = 48;
pub const COIN: Sprite = Sprite::square(SIDE, 7, 0);
pub const GLOW: Sprite = Sprite::square(SIDE, 4, 2);
pub const SPARKLE: Sprite = Sprite::square(SIDE, 5, 2);
pub const RAYS: Sprite = Sprite::square(SIDE, 6, 2);
pub const SMOKE: Sprite = Sprite::square(SIDE, 7, 2);
const BARREL: Sprite = Sprite { x: 0, y: 160, width: 96, height: 128, pivot: (48, 80) };
const CARRIAGE: Sprite = Sprite { x: 96, y: 144, width: 144, height: 96, pivot: (72, 32) };
const CHUTE: Sprite = Sprite { x: 240, y: 144, width: 144, height: 96, pivot: (144, 32) };

/// Where the waiting ball rests.
pub const IN_CHUTE: Point = Point::new(PIVOT.x - 94.0, PIVOT.y - 16.0);

const PAINTS: [&str; 7] =
    ["#e8393f", "#3391ff", "#3cbd5c", "#ffe646", "#ff9c2a", "#7b36dc", "#ffb6de"];
/// Each colour's stand-in for an emblem, from the characters that every font has.
const MARKS: [&str; 7] = ["v", "!", "^", "*", "#", "(", "o"];

pub fn paint(ball: Ball) -> &'static str {
    match ball {
        Ball::Plain(colour) => PAINTS[colour as usize],
        Ball::Area => "#ffffff",
    }
}

pub fn draw_bag(surface: &Surface, bag: Bag, pose: Pose) {
    if !surface.has_sprites() {
        draw_plain(surface, bag.colour, pose, 19.0);
        return match bag.special {
            Some(Special::Bomb) => surface.circle(pose, 17.0, "#111", 6.0),
            Some(Special::Row) => surface.bar(pose, Point::new(44.0, 7.0), "#fff"),
            None => {}
        };
    }
    // Each special bag has a plate behind it, and in the next column an emblem in front.
    let plate = bag.special.map(|special| if special == Special::Bomb { 0 } else { 2 });
    if let Some(column) = plate {
        surface.sprite(Sprite::square(SIDE, column, 2), pose);
    }
    surface.sprite(Sprite::square(SIDE, bag.colour as u16, 0), pose);
    if let Some(column) = plate {
        surface.sprite(Sprite::square(SIDE, column + 1, 2), pose);
    }
}

pub fn draw_ball(surface: &Surface, ball: Ball, pose: Pose) {
    match ball {
        Ball::Plain(colour) if surface.has_sprites() => {
            surface.sprite(Sprite::square(SIDE, colour as u16, 1), pose);
        }
        Ball::Area if surface.has_sprites() => surface.sprite(Sprite::square(SIDE, 7, 1), pose),
        Ball::Plain(colour) => draw_plain(surface, colour, pose, 17.0),
        Ball::Area => surface.circle(pose, 17.0, paint(ball), 0.0),
    }
}

pub fn draw_barrel(surface: &Surface, pose: Pose) {
    surface.sprite(BARREL, pose);
    if !surface.has_sprites() {
        let middle = pose.at + Point::new(sin(pose.turn), -sin(pose.turn + FRAC_PI_2)) * 36.0;
        surface.bar(Pose { at: middle, ..pose }, Point::new(38.0, 72.0), "#b9822b");
        surface.circle(pose, 28.0, "#b9822b", 0.0);
    }
}

/// What the barrel and the waiting ball rest on.
pub fn draw_mount(surface: &Surface) {
    surface.sprite(CHUTE, Pose::at(PIVOT));
    surface.sprite(CARRIAGE, Pose::at(PIVOT));
    if !surface.has_sprites() {
        surface.bar(Pose::at(PIVOT + Point::new(0.0, 32.0)), Point::new(90.0, 48.0), "#7a4425");
        surface.bar(
            Pose { turn: 0.17, ..Pose::at(PIVOT + Point::new(-64.0, 9.0)) },
            Point::new(96.0, 7.0),
            "#7a4425",
        );
    }
}

fn draw_plain(surface: &Surface, colour: Colour, pose: Pose, radius: f64) {
    surface.circle(pose, radius, PAINTS[colour as usize], 0.0);
    surface.label(pose, MARKS[colour as usize], 16.0, 20.0, "#fff");
}
