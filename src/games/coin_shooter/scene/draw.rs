//! All that is shown: the still board on the canvas, and what moves on layers over it.

use super::aim::{Aim, PULSE_MS};
use super::cue::{DIAMETERS_PER_MS, RECOLOUR_MS, ROLL_MS};
use super::effect::{Effect, Kind};
use super::sheet::{self, IN_CHUTE, draw_bag, draw_ball};
use super::show::{Flight, LONG_AGO, Show, TWINKLE_MS};
use super::{HEIGHT, PIVOT, UNIT, WIDTH};
use crate::render::surface::{Cast, Motion, Pose, Surface, progress, sin};
use arcade_rules::coin_shooter::{Ball, CANNON, LevelSettings, ROWS_ABOVE_LINE};
use arcade_rules::hex::{Point, ROW_HEIGHT, Trajectory};
use std::f64::consts::{PI, TAU};

const LINE_Y: f64 = ((ROWS_ABOVE_LINE - 1) as f64 * ROW_HEIGHT + 1.0) * UNIT + 6.0;

const RECOIL_MS: f64 = 180.0;
const DOT_GAP: f64 = 17.0;
/// The places and sizes of a burst's sparkles, at its widest.
const SPARKLES: [(f64, f64, f64); 7] = [
    (8.0, -66.0, 1.2),
    (44.0, -30.0, 0.8),
    (68.0, 16.0, 1.1),
    (22.0, 48.0, 0.9),
    (-28.0, 64.0, 1.2),
    (-50.0, 12.0, 0.8),
    (-54.0, -44.0, 1.0),
];

/// The layers, from the lowest.
#[derive(Clone, Copy)]
enum Depth {
    Hanging = 1,
    Falling,
    Light,
    Particle,
    Pulse,
    Flight,
    Barrel,
    Rays,
    Ball,
    Popup,
}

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
    pub cast: &'a Cast<'a>,
    pub show: &'a Show,
    pub aim: &'a Aim,
    pub text: &'a crate::platform::text::Text,
    pub with_flourishes: bool,
}

impl Picture<'_> {
    pub fn draw(&self, guide: &mut Guide) {
        let show = self.show;
        self.draw_board();
        if let Some(ball) = show.loaded {
            self.draw_guide(guide, ball);
        }
        show.effects.iter().for_each(|effect| self.draw_effect(effect));
        self.draw_cannon();
        self.draw_balls();
    }

    fn layer(&self, depth: Depth, until_ms: f64, pose_at: &dyn Fn(f64) -> Pose, draw: &dyn Fn()) {
        self.cast.show(Motion::new(depth as u32, until_ms, pose_at), draw);
    }

    /// How much thicker than usual the thin marks are.
    fn boldness(&self) -> f64 {
        if self.surface.wants_contrast() { 1.5 } else { 1.0 }
    }

    fn draw_board(&self) {
        let Self { surface, show, .. } = *self;
        let warns = show.board.lowest_row() >= Some(ROWS_ABOVE_LINE - 2);
        let calm = if surface.wants_contrast() { "#fff" } else { "#96638a" };
        for dash in 0..22 {
            let at = Point::new(f64::from(dash) * 20.0 + 10.0, LINE_Y);
            let size = Point::new(12.0, 3.0 * self.boldness());
            surface.bar(Pose::at(at), size, if warns { "#ff5a4f" } else { calm });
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
        let (surface, paint, boldness) = (self.surface, sheet::paint(ball), self.boldness());
        guide.trajectory.retrace(&self.show.board, CANNON, self.aim.angle());
        let landing = guide.trajectory.landing().centre() * UNIT;
        if guide.opacity_at(landing.y) > 0.0 {
            surface.circle(
                Pose { opacity: 0.7 * boldness * guide.opacity_at(landing.y), ..Pose::at(landing) },
                15.0,
                paint,
                2.5 * boldness,
            );
        }
        if self.aim.armed_for_ms().is_some() {
            for (from, to) in
                guide.trajectory.legs().filter(|(from, _)| from.y * UNIT > guide.fade.1)
            {
                surface.fading_line(from * UNIT, to * UNIT, 6.0 * boldness, paint, guide.fade);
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
                4.0 * boldness,
                paint,
                0.0,
            );
            along += DOT_GAP;
        }
    }

    fn draw_effect(&self, effect: &Effect) {
        let (surface, now_ms) = (self.surface, self.show.now_ms);
        let pose_at = |ms: f64| effect.pose(ms);
        let layer = |depth, draw: &dyn Fn()| self.layer(depth, effect.end_ms(), &pose_at, draw);
        let particles = |sprite, places: &[Point]| {
            let pose_at = |ms: f64| {
                let pose = effect.pose(ms);
                if ms < effect.start_ms { Pose { opacity: 0.0, ..pose } } else { pose }
            };
            self.layer(Depth::Particle, effect.end_ms(), &pose_at, &|| {
                places.iter().for_each(|&at| surface.sprite(sprite, Pose::at(at)));
            });
        };
        let standing = |pose| {
            if let Some(bag) = effect.covers().and_then(|cell| self.show.board.get(cell)) {
                draw_bag(surface, bag, pose);
            }
        };
        match &effect.kind {
            Kind::Swap { from, .. } if effect.share(now_ms) < 0.5 => {
                draw_bag(surface, *from, effect.pose(now_ms));
            }
            Kind::Swap { .. } => standing(effect.pose(now_ms)),
            Kind::Nudge { .. } => layer(Depth::Hanging, &|| standing(Pose::ORIGIN)),
            Kind::Fading(bags) => layer(Depth::Hanging, &|| {
                bags.iter().for_each(|&(at, bag)| draw_bag(surface, bag, Pose::at(at)));
            }),
            Kind::Falling { bag, .. } => {
                layer(Depth::Falling, &|| draw_bag(surface, *bag, Pose::ORIGIN));
            }
            Kind::Glow(places) => layer(Depth::Light, &|| {
                places.iter().for_each(|&at| surface.sprite(sheet::GLOW, Pose::at(at)));
            }),
            Kind::Ring { radius } => layer(Depth::Light, &|| {
                surface.circle(Pose { opacity: 0.45, ..Pose::ORIGIN }, *radius, "#ffb347", 0.0);
                surface.circle(Pose::ORIGIN, *radius, "#fff3c4", 8.0);
            }),
            Kind::Beam => {
                let pose_at = |ms| Pose { at: Point::new(PIVOT.x, effect.at.y), ..effect.pose(ms) };
                let motion = Motion::new(Depth::Light as u32, effect.end_ms(), &pose_at);
                self.cast.show(Motion { keeps_width: true, ..motion }, &|| {
                    let halo = Pose { opacity: 0.5, ..Pose::ORIGIN };
                    surface.bar(halo, Point::new(WIDTH, 38.0), "#5fe0ff");
                    surface.bar(Pose::ORIGIN, Point::new(WIDTH, 14.0), "#fff");
                });
            }
            Kind::Popup { caption, height, colour } => layer(Depth::Popup, &|| {
                let room = 2.0 * effect.at.x.min(WIDTH - effect.at.x) - 24.0;
                surface.label(
                    Pose::ORIGIN,
                    &super::write_caption(self.text, *caption),
                    *height,
                    room,
                    colour,
                );
            }),
            _ if !self.with_flourishes => {}
            Kind::Sparkles { .. } => layer(Depth::Particle, &|| {
                for (x, y, size) in SPARKLES {
                    surface.sprite(sheet::SPARKLE, Pose { size, ..Pose::at(Point::new(x, y)) });
                }
            }),
            Kind::Coins { places, .. } => particles(sheet::COIN, places),
            Kind::Smoke { .. } => particles(sheet::SMOKE, &[Point::default()]),
            Kind::Shake { .. } => self.cast.shake(effect.end_ms(), &pose_at),
        }
    }

    fn draw_cannon(&self) {
        let Self { surface, show, aim, .. } = *self;
        if let Some(armed_ms) = aim.armed_for_ms().filter(|_| show.loaded.is_some()) {
            let from_ms = show.now_ms - armed_ms;
            let pose_at = |ms: f64| {
                let pulse = sin(progress(ms - from_ms, PULSE_MS) * 3.0 * PI).abs();
                Pose { size: 2.8, opacity: 0.5 + 0.5 * pulse, ..Pose::at(PIVOT) }
            };
            self.layer(Depth::Pulse, from_ms + PULSE_MS, &pose_at, &|| {
                surface.sprite(sheet::GLOW, Pose::ORIGIN);
            });
        }
        let barrel_at = |ms: f64| {
            let recoil = progress(ms - show.fired_ms, RECOIL_MS);
            // A queued shot leaves at its own angle, wherever the pointer has gone since.
            let (angle, kick) = match &show.flight {
                Some(flight) if recoil < 1.0 => (flight.angle, 7.0 * sin(recoil * PI)),
                _ => (aim.angle(), 0.0),
            };
            Pose {
                turn: angle.degrees().to_radians(),
                ..Pose::at(PIVOT - angle.direction() * kick)
            }
        };
        self.layer(Depth::Barrel, show.fired_ms + RECOIL_MS + 1.0, &barrel_at, &|| {
            sheet::draw_barrel(surface, Pose::ORIGIN);
        });
    }

    fn draw_balls(&self) {
        let Self { surface, show, .. } = *self;
        let layer = |depth, ball, until_ms, pose_at: &dyn Fn(f64) -> Pose| {
            self.layer(depth, until_ms, pose_at, &|| draw_ball(surface, ball, Pose::ORIGIN));
        };
        if let Some(Flight { ball, trajectory, .. }) = &show.flight {
            let lands_ms = show.fired_ms + trajectory.length() / DIAMETERS_PER_MS;
            layer(Depth::Flight, *ball, lands_ms, &|ms| {
                Pose::at(trajectory.point_at((ms - show.fired_ms) * DIAMETERS_PER_MS) * UNIT)
            });
        }
        if let Some(ball) = show.next {
            layer(Depth::Rays, ball, show.dealt_ms + ROLL_MS / 2.0, &|ms| {
                let size = 30.0 / 36.0 * (0.3 + 0.7 * progress(ms - show.dealt_ms, ROLL_MS / 2.0));
                Pose { size, ..Pose::at(IN_CHUTE) }
            });
        }
        let Some(loaded) = show.loaded else { return };
        // It shrinks away in its old colour and grows back in the new, with time left to see that.
        let (old, recoloured_ms) = show.recoloured.unwrap_or((loaded, LONG_AGO));
        let swap_ms = RECOLOUR_MS * 0.6;
        let until_ms = (show.fired_ms + ROLL_MS).max(recoloured_ms + swap_ms);
        for (ball, side) in [(old, -1.0), (loaded, 1.0)] {
            let grown = |ms: f64| side * (2.0 * progress(ms - recoloured_ms, swap_ms) - 1.0);
            if side < 0.0 && grown(show.now_ms) <= 0.0 {
                continue;
            }
            let pose_at = |ms: f64| {
                let rolled = progress(ms - show.fired_ms, ROLL_MS);
                let eased = rolled * rolled * (3.0 - 2.0 * rolled);
                let size = (30.0 + 6.0 * eased) / 36.0 * grown(ms).max(0.0);
                Pose { turn: (eased - 1.0) * TAU, size, ..Pose::at(IN_CHUTE.towards(PIVOT, eased)) }
            };
            layer(Depth::Ball, ball, until_ms, &pose_at);
            if ball == Ball::Area {
                let rays_at = |ms: f64| {
                    let (pose, turn) = (pose_at(ms), (ms - show.fired_ms).min(TWINKLE_MS) * 0.002);
                    Pose { turn, size: pose.size * 1.25, ..pose }
                };
                self.layer(
                    Depth::Rays,
                    until_ms.max(show.fired_ms + TWINKLE_MS),
                    &rays_at,
                    &|| {
                        surface.sprite(sheet::RAYS, Pose::ORIGIN);
                    },
                );
            }
        }
    }
}
