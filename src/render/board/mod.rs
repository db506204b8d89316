//! A shooter's board as it is on the screen, which is a moment behind the rules.

pub mod steps;

use super::{Frame, Pose, Shape, Sprite, Timeline};
use crate::platform::audio::{self, Note};
use arcade_rules::hex::{COLUMNS, Cell, Grid, Point};

/// Logical units to one piece's diameter.
pub const UNIT: f64 = 40.0;
pub const WIDTH: f64 = COLUMNS as f64 * UNIT;

/// What hangs on a board. It also names what else its game animates.
pub trait Piece: Copy {
    type Actor: PartialEq;
    type Cue;

    /// From the back. A piece of several is drawn over its neighbours.
    fn sprites(self) -> impl Iterator<Item = Sprite>;

    fn shapes(self) -> Vec<Shape> {
        self.sprites().map(Shape::from).collect()
    }
}

pub type Step<P> = super::Step<Actor<P>, Cue<P>>;

/// From the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Pieces,
    Falling,
    Light,
    /// Left out when the frame is calm.
    Particles,
    Flight,
    Popups,
}

pub enum Actor<P: Piece> {
    /// Shown for as long as it is animated. Its place is measured from the ceiling.
    Picture(Depth, Vec<Shape>),
    /// Whatever piece is there.
    Cell(Cell),
    Camera,
    Own(P::Actor),
}

pub enum Cue<P: Piece> {
    Put(Cell, P),
    Take(Cell),
    /// With its pitch.
    Sound(&'static [Note], f32),
    Own(P::Cue),
}

pub struct Board<P: Piece> {
    pub pieces: Grid<P>,
    pub timeline: Timeline<Actor<P>, Cue<P>>,
    /// How far below the ceiling the picture starts.
    pub top: f64,
    /// To be played and removed, each with its pitch.
    pub sounds: Vec<(&'static [Note], f32)>,
}

pub fn centre(cell: Cell) -> Point {
    cell.centre() * UNIT
}

impl<P: Piece> Board<P> {
    pub fn new(pieces: Grid<P>) -> Self {
        Self { pieces, timeline: Timeline::default(), top: 0.0, sounds: Vec::new() }
    }

    /// Carries out the cues that are due, up to the next that is the game's own.
    pub fn next_cue(&mut self) -> Option<P::Cue> {
        loop {
            match self.timeline.next_cue()? {
                Cue::Put(cell, piece) => self.pieces.put(cell, piece),
                Cue::Take(cell) => drop(self.pieces.take(cell)),
                Cue::Sound(notes, pitch) => self.sounds.push((notes, pitch)),
                Cue::Own(cue) => return Some(cue),
            }
        }
    }

    pub fn play_sounds(&mut self) {
        self.sounds.drain(..).for_each(|(notes, pitch)| audio::play(notes, pitch));
    }

    /// What is being done to one of the game's own actors, if anything is.
    pub fn offset(&self, own: P::Actor) -> Option<Pose> {
        self.timeline.offset(|actor| matches!(actor, Actor::Own(other) if *other == own))
    }

    /// `rest`, with whatever is being done to the actor.
    pub fn pose(&self, own: P::Actor, rest: Pose) -> Pose {
        self.offset(own).map_or(rest, |offset| rest.offset(offset))
    }

    pub fn stop(&mut self, own: P::Actor) {
        self.timeline.stop(|actor| matches!(actor, Actor::Own(other) if *other == own), 0);
    }

    /// Ends the pictures that are shown at `depth`, apart from the `spared` latest.
    pub fn clear(&mut self, depth: Depth, spared: usize) {
        self.timeline
            .stop(|actor| matches!(actor, Actor::Picture(other, _) if *other == depth), spared);
    }

    /// From the ceiling to the canvas.
    pub fn in_view(&self, pose: Pose) -> Pose {
        Pose { at: pose.at - Point::new(0.0, self.top), ..pose }
    }

    pub fn draw_pieces(&self, frame: &mut Frame) {
        let shake = self.timeline.offset(|actor| matches!(actor, Actor::Camera));
        frame.shake = shake.filter(|_| !frame.is_calm).map_or(Point::default(), |pose| pose.at);
        let any_moves = self.timeline.offset(|actor| matches!(actor, Actor::Cell(_))).is_some();
        for is_over in [false, true] {
            for (cell, piece) in self.pieces.pieces() {
                let rest = self.in_view(Pose::at(centre(cell)));
                // Of the row above the window, only slivers would show.
                if rest.at.y < -0.3 * UNIT || (piece.sprites().count() > 1) != is_over {
                    continue;
                }
                let is_this =
                    |actor: &Actor<P>| matches!(*actor, Actor::Cell(other) if other == cell);
                match any_moves.then(|| self.timeline.offset(is_this)).flatten() {
                    None => piece.sprites().for_each(|sprite| frame.keep(sprite, rest)),
                    Some(offset) => {
                        piece.sprites().for_each(|sprite| frame.draw(sprite, rest.offset(offset)));
                    }
                }
            }
        }
    }

    /// All the pictures but the popups, which belong over the game's launcher.
    pub fn draw_effects(&self, frame: &mut Frame) {
        for depth in [Depth::Pieces, Depth::Falling, Depth::Light, Depth::Particles, Depth::Flight]
        {
            if depth != Depth::Particles || !frame.is_calm {
                self.draw_pictures(frame, depth);
            }
        }
    }

    pub fn draw_pictures(&self, frame: &mut Frame, depth: Depth) {
        for (actor, pose) in self.timeline.poses() {
            if let Actor::Picture(own, shapes) = actor
                && *own == depth
            {
                shapes.iter().for_each(|shape| frame.draw(shape.clone(), self.in_view(pose)));
            }
        }
    }
}
