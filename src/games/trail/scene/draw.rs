//! All that one frame shows.

use super::aim::Aim;
use super::cue::Actor;
use super::layout::{IN_HAND, IN_HAND_SIZE, WAITING, WAITING_SIZE};
use super::sheet::{self, GLOW};
use super::show::Show;
use crate::render::board::{Depth, UNIT};
use crate::render::{Frame, Pose, Shape};
use arcade_rules::hex::Point;
use arcade_rules::trail::{BLAST_RADIUS, Bubble, Missile};

/// The distance between the path's dots, in diameters.
const DOT_GAP: f64 = 0.5;

pub fn draw(frame: &mut Frame, show: &Show, aim: &Aim, missile: Missile) {
    show.board.draw_pieces(frame);
    draw_aim(frame, show, aim, missile);
    draw_hand(frame, show, missile);
    show.board.draw_effects(frame);
    show.board.draw_pictures(frame, Depth::Popups);
}

fn draw_aim(frame: &mut Frame, show: &Show, aim: &Aim, missile: Missile) {
    let (chosen, is_choosing) = aim.highlights();
    let pose = |at: Point, opacity| show.board.in_view(Pose { opacity, ..Pose::at(at * UNIT) });
    // A refused tap is answered with the cells that would have done.
    if is_choosing || show.board.offset(Actor::Refusal).is_some() {
        for target in aim.targets.all() {
            frame.draw(Shape::ring(8.0, 2.5, "#fff"), pose(target.cell.centre(), 0.4));
        }
    }
    let Some(target) = chosen else { return };
    let distances = (0..).map(|dot| 1.1 + f64::from(dot) * DOT_GAP);
    for along in distances.take_while(|&along| along < aim.path.length() - 0.3) {
        let dot = pose(aim.path.point_at(along), 1.0);
        frame.draw(Shape::disc(5.0, "#fff"), dot);
        frame.draw(Shape::disc(3.6, sheet::missile_paint(missile)), dot);
    }
    let centre = target.cell.centre();
    if missile == Missile::Bomb {
        frame.draw(
            Shape::disc((f64::from(BLAST_RADIUS) + 0.3) * UNIT, "#ffd431"),
            pose(centre, 0.28),
        );
    }
    frame.draw(sheet::of_missile(missile), pose(centre, 0.65));
    frame.draw(Shape::ring(21.0, 3.0, "#fff"), pose(centre, 1.0));
}

fn draw_hand(frame: &mut Frame, show: &Show, missile: Missile) {
    let Some(hand) = show.hand.filter(|_| show.shown.throws > 0) else { return };
    let [waiting, in_hand] = [(WAITING, WAITING_SIZE), (IN_HAND, IN_HAND_SIZE)]
        .map(|(at, size)| Pose { size, ..Pose::at(at) });
    frame.draw(sheet::of_bubble(Bubble::Plain(hand.next)), show.board.pose(Actor::Next, waiting));
    if let Missile::Colour(_) = missile {
        frame.draw(
            sheet::of_bubble(Bubble::Plain(hand.current)),
            show.board.pose(Actor::Current, in_hand),
        );
    } else {
        frame.draw(GLOW, Pose { size: 2.0, ..in_hand });
        frame.draw(sheet::of_missile(missile), in_hand);
    }
}
