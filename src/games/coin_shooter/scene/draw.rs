//! All that one frame shows.

use super::aim::{Aim, PULSE_MS};
use super::cue::Actor;
use super::layout::{HEIGHT, IN_CHUTE, PIVOT, SMALL_BALL};
use super::sheet;
use super::show::Show;
use crate::render::board::{Depth, UNIT, centre};
use crate::render::{Frame, Pose, Shape, progress, sin};
use arcade_rules::coin_shooter::{Ball, CANNON, LevelSettings, ROWS_ABOVE_LINE};
use arcade_rules::hex::{Point, ROW_HEIGHT, Trajectory};
use std::f64::consts::PI;

const LINE_Y: f64 = ((ROWS_ABOVE_LINE - 1) as f64 * ROW_HEIGHT + 1.0) * UNIT + 6.0;
const DOT_GAP: f64 = 17.0;

pub fn draw(frame: &mut Frame, show: &Show, aim: &Aim, guide: Option<&mut Guide>) {
    draw_line(frame, show);
    frame.keep(sheet::CHUTE, Pose::at(PIVOT));
    frame.keep(sheet::CARRIAGE, Pose::at(PIVOT));
    show.board.draw_pieces(frame);
    if let Some((ball, guide)) = show.loaded.zip(guide) {
        guide.trajectory.retrace(&show.board.pieces, CANNON, aim.angle());
        guide.draw(frame, ball, aim.armed_for_ms());
    }
    show.board.draw_effects(frame);
    draw_cannon(frame, show, aim);
    show.board.draw_pictures(frame, Depth::Popups);
}

/// How much thicker than usual the thin marks are.
fn boldness(frame: &Frame) -> f64 {
    if frame.wants_contrast { 1.5 } else { 1.0 }
}

/// The line that the bags must not reach.
fn draw_line(frame: &mut Frame, show: &Show) {
    let colour = match show.board.pieces.lowest_row() >= Some(ROWS_ABOVE_LINE - 2) {
        true => "#ff5a4f",
        false if frame.wants_contrast => "#fff",
        false => "#96638a",
    };
    for dash in 0..22 {
        let at = Point::new(f64::from(dash) * 20.0 + 10.0, LINE_Y);
        frame.keep(Shape::bar(12.0, 3.0 * boldness(frame), colour), Pose::at(at));
    }
}

fn draw_cannon(frame: &mut Frame, show: &Show, aim: &Aim) {
    let recoil = show.board.offset(Actor::Barrel);
    // A queued shot leaves at its own angle, wherever the pointer has gone since.
    let angle = if recoil.is_some() { show.angle } else { aim.angle() };
    let barrel = Pose { turn: angle.degrees().to_radians(), ..Pose::at(PIVOT) };
    frame.draw(sheet::BARREL, barrel.offset(recoil.unwrap_or(Pose::ORIGIN)));
    if let Some(ball) = show.next {
        frame.draw(
            sheet::of_ball(ball),
            show.board.pose(Actor::Next, Pose { size: SMALL_BALL, ..Pose::at(IN_CHUTE) }),
        );
    }
    if let Some(ball) = show.loaded {
        let pose = show.board.pose(Actor::Loaded, Pose::at(PIVOT));
        if ball == Ball::Area {
            frame.draw(
                sheet::RAYS,
                show.board.pose(Actor::Rays, Pose { turn: 0.0, size: pose.size * 1.25, ..pose }),
            );
        }
        frame.draw(sheet::of_ball(ball), pose);
    }
}

/// The aiming line.
#[derive(Default)]
pub struct Guide {
    /// Kept, so that tracing it again allocates nothing.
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

    fn faded(&self, at: Point, opacity: f64) -> Pose {
        Pose {
            opacity: opacity * progress(at.y - self.fade.1, self.fade.0 - self.fade.1),
            ..Pose::at(at)
        }
    }

    /// Dots, until the cannon is armed. Then it is a line, and the cannon glows.
    fn draw(&self, frame: &mut Frame, ball: Ball, armed_ms: Option<f64>) {
        let (Self { trajectory, fade }, colour, boldness) =
            (self, sheet::paint(ball), boldness(frame));
        let landing = self.faded(centre(trajectory.landing()), 0.7 * boldness);
        frame.draw(Shape::ring(15.0, 2.5 * boldness, colour), landing);
        let Some(armed_ms) = armed_ms else {
            let distances = (0..).map(|dot| 2.0 + f64::from(dot) * DOT_GAP / UNIT);
            let dots = distances.take_while(|&along| along < trajectory.length());
            let poses = dots.map(|along| self.faded(trajectory.point_at(along) * UNIT, 1.0));
            for pose in poses.take_while(|pose| pose.opacity > 0.0) {
                frame.draw(Shape::disc(4.0 * boldness, colour), pose);
            }
            return;
        };
        for (from, to) in trajectory.legs().filter(|(from, _)| from.y * UNIT > fade.1) {
            let (from, to, width) = (from * UNIT, to * UNIT, 6.0 * boldness);
            frame.draw(Shape::Line { from, to, width, colour, fade: *fade }, Pose::ORIGIN);
        }
        let pulse = sin(progress(armed_ms, PULSE_MS) * 3.0 * PI).abs();
        frame.draw(sheet::GLOW, Pose { size: 2.8, opacity: 0.5 + 0.5 * pulse, ..Pose::at(PIVOT) });
    }
}
