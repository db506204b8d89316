//! All that one frame shows.

use super::aim::{Aim, PULSE_MS};
use super::cue::{DIAMETERS_PER_MS, RECOLOUR_MS, ROLL_MS};
use super::effect::{Effect, Kind};
use super::sheet::{self, IN_CHUTE, draw_bag, draw_ball};
use super::show::{Show, TWINKLE_MS};
use super::{HEIGHT, PIVOT, UNIT, WIDTH, progress};
use crate::platform::surface::{Pose, Surface, sin};
use arcade_rules::coin_shooter::{Ball, CANNON, LevelSettings, ROWS_ABOVE_LINE};
use arcade_rules::hex::{Point, ROW_HEIGHT, Trajectory};
use std::f64::consts::{PI, TAU};

const LINE_Y: f64 = ((ROWS_ABOVE_LINE - 1) as f64 * ROW_HEIGHT + 1.0) * UNIT + 6.0;

const RECOIL_MS: f64 = 180.0;
const DOT_GAP: f64 = 17.0;

/// The aiming line, and what is kept about it from frame to frame.
#[derive(Default)]
pub struct Guide {
    trajectory: Trajectory,
    /// The line is whole below the first height, and gone above the second.
    fade: (f64, f64),
}

impl Guide {
    pub fn reset(&mut self, settings: &LevelSettings) {
        let [reach, band] = [settings.guide_reach_percent, settings.guide_fade_percent]
            .map(|percent| f64::from(percent) / 100.0 * HEIGHT);
        self.fade = (HEIGHT - reach + band / 2.0, HEIGHT - reach - band / 2.0);
    }

    fn opacity_at(&self, y: f64) -> f64 {
        progress(y - self.fade.1, self.fade.0 - self.fade.1)
    }
}

pub struct Picture<'a> {
    pub surface: &'a Surface,
    pub show: &'a Show,
    pub aim: &'a Aim,
    pub with_flourishes: bool,
}

impl Picture<'_> {
    pub fn draw(&self, guide: &mut Guide) {
        let Self { surface, show, .. } = *self;
        self.draw_board();
        if let Some(ball) = show.loaded {
            self.draw_guide(guide, ball);
        }
        let is_popup = |effect: &&Effect| matches!(effect.kind, Kind::Popup { .. });
        show.effects
            .iter()
            .filter(|effect| !is_popup(effect))
            .for_each(|effect| self.draw_effect(effect));
        self.draw_cannon();
        show.effects.iter().filter(is_popup).for_each(|effect| self.draw_effect(effect));

        let shake = show.effects.iter().rfind(|effect| matches!(effect.kind, Kind::Shake { .. }));
        surface.shift(
            shake
                .filter(|_| self.with_flourishes)
                .map_or(Point::default(), |shake| shake.pose(show.now_ms).at),
        );
    }

    fn draw_board(&self) {
        let Self { surface, show, .. } = *self;
        let warns = show.board.lowest_row() >= Some(ROWS_ABOVE_LINE - 2);
        for dash in 0..22 {
            let at = Point::new(f64::from(dash) * 20.0 + 10.0, LINE_Y);
            surface.bar(
                Pose::at(at),
                Point::new(12.0, 3.0),
                if warns { "#ff5a4f" } else { "#96638a" },
            );
        }
        sheet::draw_mount(surface);
        // Special bags last, so that their outlines show over their neighbours.
        for is_special in [false, true] {
            for (cell, bag) in
                show.board.pieces().filter(|(_, bag)| bag.special.is_some() == is_special)
            {
                if !show.effects.iter().any(|effect| effect.covers() == Some(cell)) {
                    draw_bag(surface, bag, Pose::at(cell.centre() * UNIT));
                }
            }
        }
    }

    fn draw_guide(&self, guide: &mut Guide, ball: Ball) {
        let (surface, paint) = (self.surface, sheet::paint(ball));
        guide.trajectory.retrace(&self.show.board, CANNON, self.aim.angle());
        let landing = guide.trajectory.landing().centre() * UNIT;
        if guide.opacity_at(landing.y) > 0.0 {
            surface.circle(
                Pose { opacity: 0.7 * guide.opacity_at(landing.y), ..Pose::at(landing) },
                15.0,
                paint,
                2.5,
            );
        }
        if self.aim.armed_for_ms().is_some() {
            for (from, to) in
                guide.trajectory.legs().filter(|(from, _)| from.y * UNIT > guide.fade.1)
            {
                surface.fading_line(from * UNIT, to * UNIT, 6.0, paint, guide.fade);
            }
            return;
        }
        let (mut along, length) = (UNIT * 2.0, guide.trajectory.length() * UNIT);
        while along < length {
            let at = guide.trajectory.point_at(along / UNIT) * UNIT;
            if guide.opacity_at(at.y) <= 0.0 {
                break;
            }
            surface.circle(
                Pose { opacity: guide.opacity_at(at.y), ..Pose::at(at) },
                4.0,
                paint,
                0.0,
            );
            along += DOT_GAP;
        }
    }

    fn draw_effect(&self, effect: &Effect) {
        let (surface, now_ms) = (self.surface, self.show.now_ms);
        let pose = effect.pose(now_ms);
        let standing = effect.covers().and_then(|cell| self.show.board.get(cell));
        match &effect.kind {
            Kind::Fading(bag) => draw_bag(surface, *bag, pose),
            Kind::Falling { bag, .. } => {
                draw_bag(surface, *bag, pose);
                if effect.glow(now_ms) > 0.01 {
                    surface.sprite(
                        sheet::GLOW,
                        Pose { opacity: effect.glow(now_ms), ..Pose::at(pose.at) },
                    );
                }
            }
            Kind::Swap { from, .. } if effect.share(now_ms) < 0.5 => draw_bag(surface, *from, pose),
            Kind::Swap { .. } | Kind::Nudge { .. } => {
                standing.into_iter().for_each(|bag| draw_bag(surface, bag, pose));
            }
            Kind::Ring { radius } => {
                surface.circle(
                    Pose { opacity: pose.opacity * 0.45, ..pose },
                    *radius,
                    "#ffb347",
                    0.0,
                );
                surface.circle(pose, *radius, "#fff3c4", 8.0);
            }
            Kind::Beam => {
                let pose = Pose { at: Point::new(PIVOT.x, pose.at.y), ..pose };
                surface.bar(
                    Pose { opacity: pose.opacity * 0.5, ..pose },
                    Point::new(WIDTH, 38.0),
                    "#5fe0ff",
                );
                surface.bar(pose, Point::new(WIDTH, 14.0 * pose.opacity), "#fff");
            }
            Kind::Popup { text, height, colour } => {
                let room = 2.0 * pose.at.x.min(WIDTH - pose.at.x) - 24.0;
                surface.label(pose, text, *height, room, colour);
            }
            _ if !self.with_flourishes || now_ms < effect.start_ms => {}
            Kind::Sparkle { .. } => surface.sprite(sheet::SPARKLE, pose),
            Kind::Coin { .. } => surface.sprite(sheet::COIN, pose),
            Kind::Smoke { .. } => surface.sprite(sheet::SMOKE, pose),
            Kind::Shake { .. } => {}
        }
    }

    fn draw_cannon(&self) {
        let Self { surface, show, aim, .. } = *self;
        let since_shot_ms = show.now_ms - show.fired_ms;
        let mut barrel = Pose { turn: aim.angle().degrees().to_radians(), ..Pose::at(PIVOT) };
        if let Some(armed_ms) = aim.armed_for_ms().filter(|_| show.loaded.is_some()) {
            let pulse = sin(progress(armed_ms, PULSE_MS) * 3.0 * PI).abs();
            surface.sprite(
                sheet::GLOW,
                Pose { size: 2.8, opacity: 0.5 + 0.5 * pulse, ..Pose::at(PIVOT) },
            );
        }
        if let Some(flight) = &show.flight {
            let at = flight.trajectory.point_at(since_shot_ms * DIAMETERS_PER_MS) * UNIT;
            draw_ball(surface, flight.ball, Pose::at(at));
            if since_shot_ms < RECOIL_MS {
                // A queued shot leaves at its own angle, wherever the pointer has gone since.
                let direction = flight.angle.direction();
                barrel.turn = flight.angle.degrees().to_radians();
                barrel.at = PIVOT - direction * (7.0 * sin(since_shot_ms / RECOIL_MS * PI));
            }
        }
        sheet::draw_barrel(surface, barrel);

        if let Some(ball) = show.next {
            let size =
                30.0 / 36.0 * (0.3 + 0.7 * progress(show.now_ms - show.dealt_ms, ROLL_MS / 2.0));
            draw_ball(surface, ball, Pose { size, ..Pose::at(IN_CHUTE) });
        }
        let Some(mut ball) = show.loaded else { return };
        let rolled = progress(since_shot_ms, ROLL_MS);
        let eased = rolled * rolled * (3.0 - 2.0 * rolled);
        let mut pose = Pose::at(IN_CHUTE.towards(PIVOT, eased));
        if rolled < 1.0 {
            (pose.turn, pose.size) = (eased * TAU, (30.0 + 6.0 * eased) / 36.0);
        }
        if let Some((old, at_ms)) = show.recoloured {
            // It shrinks away in its old colour and grows back in the new, with time left to see that.
            let share = progress(show.now_ms - at_ms, RECOLOUR_MS * 0.6);
            pose.size = (1.0 - 2.0 * share).abs().max(0.01);
            ball = if share < 0.5 { old } else { ball };
        }
        if ball == Ball::Area {
            let turn = since_shot_ms.min(TWINKLE_MS) * 0.002;
            surface.sprite(sheet::RAYS, Pose { turn, size: pose.size * 1.25, ..pose });
        }
        draw_ball(surface, ball, pose);
    }
}
