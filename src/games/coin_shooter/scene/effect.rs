//! Short-lived things on the canvas. Each is a function of its age alone, so
//! it looks the same at any frame rate.

use super::{HEIGHT, progress};
use crate::platform::surface::{Pose, sin};
use arcade_rules::coin_shooter::Bag;
use arcade_rules::hex::{Cell, Point};
use std::f64::consts::PI;

pub const GLOW_MS: f64 = 100.0;
pub const JOLT_MS: f64 = 100.0;
const HANG_MS: f64 = 100.0;
const JOLT_HEIGHT: f64 = 3.0;
/// Logical units a millisecond, each millisecond.
const GRAVITY: f64 = 0.0034;

#[derive(Clone, Debug, PartialEq)]
pub struct Effect {
    pub kind: Kind,
    pub at: Point,
    pub start_ms: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// Glows, jolts, hangs and drops. `lean` is from -1 to 1.
    Falling {
        bag: Bag,
        lean: f64,
    },
    /// A bag beyond the ten that fall. It fades where it hangs.
    Fading(Bag),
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
    Sparkle {
        velocity: Point,
    },
    Coin {
        velocity: Point,
    },
    Smoke {
        velocity: Point,
    },
    Shake {
        reach: f64,
    },
    Popup {
        text: String,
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
            Kind::Fading(_) => GLOW_MS + JOLT_MS + HANG_MS,
            Kind::Sparkle { .. } | Kind::Swap { .. } => 520.0,
            Kind::Nudge { .. } => 150.0,
            Kind::Ring { .. } | Kind::Beam | Kind::Smoke { .. } => 320.0,
            Kind::Shake { .. } => 400.0,
            Kind::Coin { .. } => 700.0,
            Kind::Popup { .. } => 1300.0,
        }
    }

    /// Whether it moves too fast for thirty frames a second.
    pub fn is_quick(&self, now_ms: f64) -> bool {
        match self.kind {
            Kind::Falling { .. } => now_ms - self.start_ms > GLOW_MS + JOLT_MS + HANG_MS,
            _ => false,
        }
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
            Kind::Fading(_) => {
                // In three steps: there may be a hundred of them, and each step repaints them all.
                let steps = (progress(age_ms - GLOW_MS, JOLT_MS + HANG_MS) * 3.0).floor();
                Pose { opacity: 1.0 - steps / 3.0, ..rest }
            }
            Kind::Nudge { push, .. } => Pose::at(self.at + push * sin(share * PI)),
            Kind::Swap { .. } => Pose { size: (1.0 - 2.0 * share).abs().max(0.01), ..rest },
            Kind::Ring { .. } => Pose {
                size: 1.0 - 0.8 * (1.0 - share) * (1.0 - share),
                opacity: 1.0 - share,
                ..rest
            },
            Kind::Beam => Pose { opacity: 1.0 - share, ..rest },
            Kind::Sparkle { velocity } | Kind::Smoke { velocity } => {
                let at = self.at + velocity * (age_ms * (1.0 - share / 2.0));
                Pose {
                    at,
                    turn: share,
                    size: 0.5 + 0.6 * sin(share * PI),
                    opacity: 2.0 - 2.0 * share,
                }
            }
            Kind::Coin { velocity } => {
                let at =
                    self.at + velocity * age_ms + Point::new(0.0, GRAVITY / 3.0 * age_ms * age_ms);
                Pose { at, opacity: 5.0 - 5.0 * share, ..rest }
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

    /// How brightly a bag that is coming down glows, from 0 to 1.
    pub fn glow(&self, now_ms: f64) -> f64 {
        sin(progress(now_ms - self.start_ms, 2.0 * GLOW_MS) * PI)
    }

    fn jolted(&self, age_ms: f64, lean: f64) -> Pose {
        let jolt = progress(age_ms - GLOW_MS, JOLT_MS);
        Pose { turn: 0.16 * lean * jolt, ..Pose::at(self.at - Point::new(0.0, JOLT_HEIGHT * jolt)) }
    }
}
