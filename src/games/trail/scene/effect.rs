//! What moves over the board for a moment. Each is a function of its age, and keeps no state.

use super::sheet::{self, GLOW, SPARKLE, STAR, draw_bubble, draw_missile};
use super::{UNIT, progress};
use crate::render::surface::{Pose, Surface, sin};
use arcade_rules::hex::{Point, Trajectory};
use arcade_rules::trail::{Bubble, LAUNCHER, Missile};
use std::f64::consts::{PI, TAU};

pub const DIAMETERS_PER_MS: f64 = 0.028;
/// How long a bubble glows before it pops.
pub const GLOW_MS: f64 = 100.0;
/// In logical units a millisecond, each millisecond.
const GRAVITY: f64 = 0.0019;

pub struct Effect {
    pub start_ms: f64,
    /// In diameters from the ceiling.
    pub at: Point,
    pub kind: Kind,
}

pub enum Kind {
    Flight(Missile, Trajectory),
    Pop(Bubble),
    Fall(Bubble),
    Blast,
    Bolt,
    Twinkle,
    Firework,
    Refusal,
    Popup(String),
    Cheer(String),
}

impl Kind {
    pub fn length_ms(&self) -> f64 {
        match self {
            Self::Flight(_, path) => path.length() / DIAMETERS_PER_MS,
            Self::Pop(_) | Self::Blast | Self::Bolt | Self::Twinkle => 380.0,
            Self::Firework | Self::Refusal => 600.0,
            Self::Fall(_) | Self::Popup(_) | Self::Cheer(_) => 900.0,
        }
    }
}

impl Effect {
    /// Whether it moves too fast for thirty frames a second.
    pub fn is_quick(&self) -> bool {
        matches!(self.kind, Kind::Flight(..) | Kind::Fall(_))
    }

    pub fn draw(&self, surface: &Surface, now_ms: f64, top_y: f64, is_calm: bool) {
        let age_ms = now_ms - self.start_ms;
        if age_ms < 0.0 {
            return;
        }
        let place = |at: Point| Point::new(at.x, at.y - top_y) * UNIT;
        let (at, share) = (place(self.at), progress(age_ms, self.kind.length_ms()));
        let (pose, eased) = (Pose::at(at), share * (2.0 - share));
        let fading = Pose { opacity: 1.0 - share * share, ..pose };
        let late_fade = Pose { opacity: (1.0 - share) * 4.0, ..pose };
        // The same for a place every time, and unlike its neighbours'.
        let whim = sin(self.at.x * 12.9 + self.at.y * 78.2);
        match self.kind {
            Kind::Flight(missile, ref path) => {
                let flown = age_ms * DIAMETERS_PER_MS;
                for step in (1..6).filter(|_| !is_calm).map(f64::from) {
                    let at = place(path.point_at((flown - step * 0.4).max(0.0)));
                    let tail = Pose { opacity: 0.5 - step * 0.08, ..Pose::at(at) };
                    surface.circle(tail, 17.0 - step * 2.4, sheet::missile_paint(missile), 0.0);
                }
                let settling = (self.at - path.stop()) * progress(share - 0.85, 0.15);
                draw_missile(surface, missile, Pose::at(place(path.point_at(flown) + settling)));
            }
            Kind::Pop(bubble) if age_ms < GLOW_MS => {
                let swell = age_ms / GLOW_MS;
                draw_bubble(surface, bubble, Pose { size: 1.0 + swell * 0.16, ..pose });
                surface.sprite(GLOW, Pose { opacity: swell * 0.9, ..pose });
            }
            Kind::Pop(bubble) => {
                let share = progress(age_ms - GLOW_MS, self.kind.length_ms() - GLOW_MS);
                let (reach, left) = (share * (2.0 - share), 1.0 - share);
                let paint = sheet::paint(bubble.colour());
                let ring = Pose { opacity: left, ..pose };
                surface.circle(ring, 17.0 + reach * 11.0, paint, 0.5 + left * 4.0);
                for way in rays(if is_calm { 0 } else { 5 }, whim) {
                    let at =
                        at + way * (12.0 + reach * 26.0) + Point::new(0.0, share * share * 14.0);
                    surface.circle(Pose::at(at), 0.5 + left * 4.5, paint, 0.0);
                }
            }
            Kind::Fall(bubble) => {
                let drop = age_ms * (GRAVITY * age_ms / 2.0 - 0.13 + whim * 0.06);
                let at = at + Point::new(whim * 45.0 * share, drop);
                let opacity = late_fade.opacity.min((LAUNCHER.y * UNIT - at.y) / 60.0);
                if opacity > 0.0 {
                    draw_bubble(surface, bubble, Pose { opacity, ..Pose::at(at) });
                }
            }
            Kind::Blast => {
                surface.sprite(GLOW, Pose { size: 1.5 + eased * 4.0, ..fading });
                surface.circle(fading, 20.0 + eased * 85.0, "#fff2b0", 10.0 - share * 9.0);
            }
            Kind::Bolt => {
                let row = Pose { at: Point::new(LAUNCHER.x * UNIT, at.y), ..fading };
                for (height, paint) in [(38.0, "#ffd431"), (16.0, "#fff")] {
                    surface.bar(row, Point::new(11.0 * UNIT, height * (1.0 - share)), paint);
                }
            }
            Kind::Twinkle => {
                surface.sprite(SPARKLE, Pose { size: sin(share * PI) * 0.8, turn: share, ..pose });
            }
            Kind::Firework => {
                for way in rays(if is_calm { 0 } else { 7 }, whim) {
                    let at = at + way * (eased * 62.0);
                    surface.sprite(STAR, Pose { at, size: 0.45, turn: share * 3.0, ..fading });
                }
            }
            Kind::Refusal => {
                let wag = if is_calm { 0.0 } else { sin(share * TAU * 3.0) * 6.0 * (1.0 - share) };
                let sign = Pose { at: at + Point::new(wag, 0.0), ..late_fade };
                surface.circle(sign, 22.0, "#fff", 0.0);
                surface.circle(sign, 19.0, "#d42a35", 0.0);
                for turn in [PI / 4.0, -PI / 4.0] {
                    surface.bar(Pose { turn, ..sign }, Point::new(24.0, 6.0), "#fff");
                }
            }
            Kind::Popup(ref words) => {
                let at = Point::new(at.x.clamp(50.0, 390.0), at.y.max(55.0) - eased * 35.0);
                surface.label(Pose { at, ..late_fade }, words, 26.0, 96.0, "#fff");
            }
            Kind::Cheer(ref words) => {
                let entry = if is_calm { 1.0 } else { progress(age_ms, 220.0) };
                let size = 0.3 + entry * 0.7 + sin(entry * PI) * 0.35;
                surface.label(Pose { size, ..late_fade }, words, 52.0, 340.0, "#ffd431");
            }
        }
    }
}

/// Steps of length one, spread evenly around a circle.
fn rays(count: u32, first_turn: f64) -> impl Iterator<Item = Point> {
    (0..count).map(move |index| {
        let turn = first_turn + f64::from(index) * TAU / f64::from(count);
        Point::new(sin(turn), sin(turn + TAU / 4.0))
    })
}
