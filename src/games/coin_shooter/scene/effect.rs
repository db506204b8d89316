//! Short-lived things on the board. Each is a function of its age alone, so its whole
//! motion can be handed to the compositor.

use super::HEIGHT;
use super::cue::Caption;
use crate::render::surface::{Pose, progress, sin};
use arcade_rules::coin_shooter::Bag;
use arcade_rules::hex::{Cell, Point};
use std::f64::consts::PI;

pub const GLOW_MS: f64 = 100.0;
pub const JOLT_MS: f64 = 100.0;
const HANG_MS: f64 = 100.0;
const JOLT_HEIGHT: f64 = 3.0;
/// Logical units a millisecond, each millisecond.
const GRAVITY: f64 = 0.0034;
const COIN_SPEED: f64 = 0.68;

#[derive(Clone, Debug, PartialEq)]
pub struct Effect {
    pub kind: Kind,
    pub at: Point,
    pub start_ms: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// Jolts, hangs and drops. `lean` is from -1 to 1.
    Falling {
        bag: Bag,
        lean: f64,
    },
    /// The light on a link's falling bags, which are at these places.
    Glow(Vec<Point>),
    /// A link's bags beyond the ten that fall. They fade where they hang.
    Fading(Vec<(Point, Bag)>),
    /// The bag in `cell` gives way by `push` and comes back.
    Nudge {
        cell: Cell,
        push: Point,
    },
    /// The bag in `cell` shrinks as `from` and grows as what it now is.
    Swap {
        cell: Cell,
        from: Bag,
    },
    Ring {
        radius: f64,
    },
    Beam,
    /// A burst of them, which is one picture, first seen at `turn`.
    Sparkles {
        turn: f64,
    },
    /// The coins that a link's bags spill as they land, placed about `at`. `lean` is from -1 to 1.
    Coins {
        places: Vec<Point>,
        lean: f64,
    },
    Smoke {
        velocity: Point,
    },
    Shake {
        reach: f64,
    },
    Popup {
        caption: Caption,
        height: f64,
        colour: &'static str,
    },
}

impl Effect {
    pub fn length_ms(&self) -> f64 {
        match self.kind {
            Kind::Falling { .. } => {
                GLOW_MS + JOLT_MS + HANG_MS + (2.0 * (HEIGHT + 30.0 - self.at.y) / GRAVITY).sqrt()
            }
            Kind::Glow(_) => GLOW_MS + JOLT_MS,
            Kind::Fading(_) => GLOW_MS + JOLT_MS + HANG_MS,
            Kind::Sparkles { .. } | Kind::Swap { .. } => 520.0,
            Kind::Nudge { .. } => 150.0,
            Kind::Ring { .. } | Kind::Beam | Kind::Smoke { .. } => 320.0,
            Kind::Shake { .. } => 400.0,
            Kind::Coins { .. } => 700.0,
            Kind::Popup { .. } => 1300.0,
        }
    }

    pub fn end_ms(&self) -> f64 {
        self.start_ms + self.length_ms()
    }

    /// The cell whose bag this effect draws in place of the board.
    pub fn covers(&self) -> Option<Cell> {
        match self.kind {
            Kind::Nudge { cell, .. } | Kind::Swap { cell, .. } => Some(cell),
            _ => None,
        }
    }

    /// From 0 at its start to 1 at its end.
    pub fn share(&self, now_ms: f64) -> f64 {
        progress(now_ms - self.start_ms, self.length_ms())
    }

    pub fn pose(&self, now_ms: f64) -> Pose {
        let (age_ms, share) = ((now_ms - self.start_ms).max(0.0), self.share(now_ms));
        let rest = Pose::at(self.at);
        match self.kind {
            Kind::Falling { lean, .. } => {
                let fall_ms = (age_ms - GLOW_MS - JOLT_MS - HANG_MS).max(0.0);
                let jolted = self.jolted(age_ms, lean);
                let drop = Point::new(lean * 0.07 * fall_ms, GRAVITY / 2.0 * fall_ms * fall_ms);
                Pose { at: jolted.at + drop, turn: jolted.turn + lean * 0.002 * fall_ms, ..rest }
            }
            Kind::Glow(_) => Pose { opacity: sin(share * PI), ..self.jolted(age_ms, 0.0) },
            Kind::Fading(_) => {
                Pose { opacity: 1.0 - progress(age_ms - GLOW_MS, JOLT_MS + HANG_MS), ..rest }
            }
            Kind::Nudge { push, .. } => Pose::at(self.at + push * sin(share * PI)),
            Kind::Swap { .. } => Pose { size: (1.0 - 2.0 * share).abs().max(0.01), ..rest },
            Kind::Ring { .. } => Pose {
                size: 1.0 - 0.8 * (1.0 - share) * (1.0 - share),
                opacity: 1.0 - share,
                ..rest
            },
            Kind::Beam => Pose { size: 1.0 - 0.7 * share * share, opacity: 1.0 - share, ..rest },
            Kind::Sparkles { turn } => Pose {
                turn: turn + 0.5 * share,
                size: 1.0 - 0.8 * (1.0 - share) * (1.0 - share),
                opacity: 2.0 - 2.0 * share,
                ..rest
            },
            Kind::Smoke { velocity } => {
                let at = self.at + velocity * (age_ms * (1.0 - share / 2.0));
                Pose {
                    at,
                    turn: share,
                    size: 0.5 + 0.6 * sin(share * PI),
                    opacity: 2.0 - 2.0 * share,
                }
            }
            Kind::Coins { lean, .. } => {
                let leap = Point::new(lean * 0.04, GRAVITY / 3.0 * age_ms - COIN_SPEED) * age_ms;
                Pose {
                    at: self.at + leap,
                    turn: 0.25 * lean * share,
                    size: 1.0 + 0.25 * share,
                    opacity: 5.0 - 5.0 * share,
                }
            }
            Kind::Shake { reach } => Pose::at(
                Point::new(sin(age_ms * 0.09), sin(age_ms * 0.067)) * (reach * (1.0 - share)),
            ),
            Kind::Popup { .. } => {
                let grown = progress(age_ms, 160.0);
                let size = 0.6 + 0.4 * grown + 0.2 * sin(grown * PI);
                Pose {
                    at: self.at - Point::new(0.0, 22.0 * share),
                    size,
                    opacity: 5.0 - 5.0 * share,
                    ..rest
                }
            }
        }
    }

    fn jolted(&self, age_ms: f64, lean: f64) -> Pose {
        let jolt = progress(age_ms - GLOW_MS, JOLT_MS);
        Pose { turn: 0.16 * lean * jolt, ..Pose::at(self.at - Point::new(0.0, JOLT_HEIGHT * jolt)) }
    }
}
