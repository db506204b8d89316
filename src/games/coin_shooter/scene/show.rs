//! The round as it is on the screen, which is a moment behind the rules.

#[cfg(test)]
mod tests;

use super::caption::Caption;
use super::cue::{Actor, Cue};
use super::steps::{self, MOST_FALLING};
use crate::render::board::{Board, Depth};
use arcade_rules::Points;
use arcade_rules::coin_shooter::{Bag, Ball, Event, Round};
use arcade_rules::hex::{Angle, Grid};

/// What the HUD shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shown {
    pub shots: u32,
    pub score: Points,
    /// A command is still being shown.
    pub is_busy: bool,
}

impl Shown {
    pub fn of(round: &Round) -> Self {
        Self { shots: round.shots_left(), score: round.score(), is_busy: false }
    }
}

pub struct Show {
    pub board: Board<Bag>,
    /// `None` once the round is over.
    pub loaded: Option<Ball>,
    pub next: Option<Ball>,
    /// The latest shot's.
    pub angle: Angle,
    pub shown: Shown,
}

impl Show {
    pub fn of(round: Option<&Round>) -> Self {
        let in_play = round.filter(|round| round.outcome().is_none());
        Self {
            board: Board::new(round.map_or_else(Grid::default, |round| round.board().clone())),
            loaded: in_play.map(Round::loaded_ball),
            next: in_play.map(Round::next_ball),
            angle: Angle::UP,
            shown: round.map(Shown::of).unwrap_or_default(),
        }
    }

    /// Whether the ball in the cannon is the one that the rules would fire, and may be fired.
    pub fn is_ready(&self) -> bool {
        !self.shown.is_busy && self.loaded.is_some()
    }

    /// Starts to show one command's events. `write` puts a popup in words.
    pub fn play(&mut self, round: &Round, events: &[Event], write: &dyn Fn(Caption) -> String) {
        self.board.timeline.play(steps::of_command(round, events, write));
        self.shown.is_busy = true;
        self.advance(0.0);
    }

    pub fn advance(&mut self, elapsed_ms: f64) {
        self.board.timeline.advance(elapsed_ms);
        while let Some(cue) = self.board.next_cue() {
            match cue {
                Cue::Fire(angle) => {
                    (self.angle, self.loaded) = (angle, self.next.take());
                    self.board.stop(Actor::Rays);
                    if self.loaded == Some(Ball::Area) {
                        self.board.timeline.play(steps::twinkle());
                    }
                }
                Cue::Load(ball) => self.loaded = ball,
                Cue::Deal(ball) => self.next = Some(ball),
                Cue::Score(points) => self.shown.score += points,
                Cue::Shots(change) => {
                    self.shown.shots = self.shown.shots.saturating_add_signed(change);
                }
                Cue::LimitFalling => self.board.clear(Depth::Falling, MOST_FALLING),
                Cue::Popups(popups) => {
                    self.board.clear(Depth::Popups, 0);
                    self.board.timeline.play(*popups);
                }
                Cue::Ready => self.shown.is_busy = false,
            }
        }
    }
}
