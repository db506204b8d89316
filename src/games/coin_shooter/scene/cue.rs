//! What the timeline can move, and what it can make happen, beside the board's own.

use crate::render::board::Step;
use arcade_rules::Points;
use arcade_rules::coin_shooter::{Bag, Ball};
use arcade_rules::hex::Angle;

#[derive(PartialEq)]
pub enum Actor {
    Barrel,
    Loaded,
    Next,
    /// Behind an area ball.
    Rays,
}

pub enum Cue {
    Fire(Angle),
    Load(Option<Ball>),
    Deal(Ball),
    Score(Points),
    Shots(i32),
    /// Drops the oldest falling bags, which are nearly out of sight, to keep within the limit.
    LimitFalling,
    /// They take the place of the last shot's.
    Popups(Box<Step<Bag>>),
    Ready,
}
