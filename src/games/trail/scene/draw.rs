//! All that one frame shows.

use super::aim::Aim;
use super::effect::Kind;
use super::sheet::{self, GLOW, draw_bubble, draw_missile};
use super::show::{NUDGE_MS, RELOAD_MS, SHAKE_MS, Show};
use super::{UNIT, progress};
use crate::render::surface::{Pose, Surface, sin};
use arcade_rules::hex::Point;
use arcade_rules::trail::{BLAST_RADIUS, Bubble, LAUNCHER, Missile};
use std::f64::consts::PI;

const IN_HAND: Point = Point::new(LAUNCHER.x * UNIT, LAUNCHER.y * UNIT);
/// Where the next bubble waits. The style sheet puts the swap button over it.
const WAITING: Point = Point::new(308.0, 574.0);
const WAITING_SIZE: f64 = 0.8;

/// The distance between the path's dots, in diameters.
const DOT_GAP: f64 = 0.5;

pub struct Picture<'a> {
    pub surface: &'a Surface,
    pub show: &'a Show,
    pub aim: &'a Aim,
    pub missile: Missile,
}

impl Picture<'_> {
    pub fn draw(&self) {
        let Self { surface, show, .. } = *self;
        self.draw_board();
        self.draw_aim();
        self.draw_hand();
        // Words last, so that the next throw's glow does not cover them.
        for is_words in [false, true] {
            for effect in &show.effects {
                if matches!(effect.kind, Kind::Popup(_) | Kind::Cheer(_)) == is_words {
                    effect.draw(surface, show.now_ms, show.top_y, show.is_calm);
                }
            }
        }
        let shake = show.shaken_ms.filter(|_| !show.is_calm).map(|start_ms| {
            let age_ms = show.now_ms - start_ms;
            Point::new(sin(age_ms / 11.0), sin(age_ms / 17.0)) * (6.0 - 6.0 * age_ms / SHAKE_MS)
        });
        surface.shift(shake.unwrap_or_default());
    }

    /// From diameters below the ceiling to the canvas.
    fn place(&self, at: Point) -> Point {
        Point::new(at.x, at.y - self.show.top_y) * UNIT
    }

    fn draw_board(&self) {
        for (cell, bubble) in self.show.board.pieces() {
            let mut at = self.place(cell.centre());
            // Of the row above the window, only slivers would show.
            if at.y < -0.3 * UNIT {
                continue;
            }
            if let Some((start_ms, landing)) = self.show.nudge
                && landing.steps_to(cell) == 1
            {
                let give = sin(progress(self.show.now_ms - start_ms, NUDGE_MS) * PI) * 0.1;
                at = at + (cell.centre() - landing.centre()) * (give * UNIT);
            }
            draw_bubble(self.surface, bubble, Pose::at(at));
        }
    }

    fn draw_aim(&self) {
        let Self { surface, aim, missile, .. } = *self;
        let (chosen, is_choosing) = aim.looks();
        let faint = |at, opacity| Pose { opacity, ..Pose::at(self.place(at)) };
        // A refused tap is answered with the cells that would have done.
        if is_choosing || self.show.effects.iter().any(|one| matches!(one.kind, Kind::Refusal)) {
            for target in aim.targets.all() {
                surface.circle(faint(target.cell.centre(), 0.4), 8.0, "#fff", 2.5);
            }
        }
        let Some(target) = chosen else { return };
        let (paint, mut along) = (sheet::missile_paint(missile), 1.1);
        while along < aim.path.length() - 0.3 {
            let dot = faint(aim.path.point_at(along), 1.0);
            surface.circle(dot, 5.0, "#fff", 0.0);
            surface.circle(dot, 3.6, paint, 0.0);
            along += DOT_GAP;
        }
        let centre = target.cell.centre();
        if missile == Missile::Bomb {
            let reach = (f64::from(BLAST_RADIUS) + 0.3) * UNIT;
            surface.circle(faint(centre, 0.28), reach, "#ffd431", 0.0);
        }
        draw_missile(surface, missile, faint(centre, 0.65));
        surface.circle(faint(centre, 1.0), 21.0, "#fff", 3.0);
    }

    fn draw_hand(&self) {
        let Self { surface, show, .. } = *self;
        let Some(hand) = show.hand.filter(|_| show.shown.throws > 0) else { return };
        let (start_ms, is_swap) = show.reload;
        let share = progress(show.now_ms - start_ms, RELOAD_MS);
        let hop = Point::new(0.0, sin(share * PI) * 22.0);
        let (at, size) = if is_swap {
            (IN_HAND.towards(WAITING, share) + hop, 1.0 - (1.0 - WAITING_SIZE) * share)
        } else {
            (WAITING, WAITING_SIZE * share.max(0.1))
        };
        draw_bubble(surface, Bubble::Plain(hand.next), Pose { size, ..Pose::at(at) });
        if let Missile::Colour(_) = self.missile {
            let at = WAITING.towards(IN_HAND, share) - hop;
            let size = WAITING_SIZE + (1.15 - WAITING_SIZE) * share;
            draw_bubble(surface, Bubble::Plain(hand.current), Pose { size, ..Pose::at(at) });
        } else {
            surface.sprite(GLOW, Pose { size: 2.0, ..Pose::at(IN_HAND) });
            draw_missile(surface, self.missile, Pose { size: 1.15, ..Pose::at(IN_HAND) });
        }
    }
}
