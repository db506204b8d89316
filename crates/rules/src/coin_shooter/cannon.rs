use super::{Board, Event, LevelSettings};
use crate::hex::Colour;
use crate::{Dice, Points};

/// What the cannon fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ball {
    /// Sticks, and becomes a bag of its colour.
    Plain(Colour),
    /// Clears the bags around where it lands.
    Area,
}

/// The ball to be fired, and the one that waits in the chute.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cannon {
    pub loaded: Ball,
    pub next: Ball,
    /// Area balls dealt for points so far, not counting those dealt by chance.
    earned: u32,
}

impl Cannon {
    pub fn new(board: &Board, dice: &mut Dice) -> Self {
        Self { loaded: plain_ball(board, dice), next: plain_ball(board, dice), earned: 0 }
    }

    /// Rolls the waiting ball in and deals another, for the board as a shot has left it.
    pub fn reload(
        &mut self,
        board: &Board,
        score: Points,
        settings: &LevelSettings,
        dice: &mut Dice,
        events: &mut Vec<Event>,
    ) {
        self.loaded = self.next;
        if matches!(self.loaded, Ball::Plain(colour) if board.count(colour) == 0) {
            self.loaded = plain_ball(board, dice);
            events.push(Event::Recoloured(self.loaded));
        }
        let owed = score.0.checked_div(settings.area_ball_points) > Some(self.earned);
        self.earned += u32::from(owed);
        self.next = if owed || dice.chance(settings.area_ball_percent) {
            Ball::Area
        } else {
            plain_ball(board, dice)
        };
        events.push(Event::Dealt(self.next));
    }
}

fn plain_ball(board: &Board, dice: &mut Dice) -> Ball {
    dice.pick(&board.colours()).map_or(Ball::Area, |&colour| Ball::Plain(colour))
}
