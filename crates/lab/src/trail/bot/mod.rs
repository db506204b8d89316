mod merit;
mod sight;

pub use sight::quick_targets;

use crate::noise::gaussian;
use arcade_rules::Dice;
use arcade_rules::hex::Point;
use arcade_rules::trail::{Command, Level, Round, Target};
use merit::{Idea, weigh};

/// A model of a player. The levels are tuned to these; they are not tuned to the levels.
/// Neither plans ahead, looks at the throws left, or uses power-ups.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// Taps with an error of 0.25 diameters. Thinks of bounces on half its turns, and of
    /// the swap on half. Takes the best throw 60% of the time, and otherwise any match.
    Casual,
    /// Taps with an error of 0.1 diameters, always for the best throw of either colour.
    Skilled,
}

impl Bot {
    /// Plays `level` until it is won or the throws run out.
    pub fn play(self, level: &Level, dice: &mut Dice) -> Round {
        let mut round = Round::new(level.clone());
        while round.outcome().is_none() {
            if round.offers_extra_throws() {
                round.apply(Command::GiveUp).expect("an offer can be declined");
            } else {
                self.take_turn(&mut round, dice);
            }
        }
        round
    }

    fn take_turn(self, round: &mut Round, dice: &mut Dice) {
        let (tap_error, best_percent, notice_percent) = match self {
            Self::Casual => (0.25, 60, 50),
            Self::Skilled => (0.1, 100, 100),
        };
        let (board, hand) = (round.board(), round.hand());
        let targets = quick_targets(board);
        let sees_bounces = dice.chance(notice_percent);
        let noticed: Vec<Target> = targets
            .all()
            .iter()
            .copied()
            .filter(|target| sees_bounces || !target.bounces)
            .collect();

        let mut ideas = weigh(board, hand.current, &noticed);
        if dice.chance(notice_percent) && hand.next != hand.current {
            ideas.extend(weigh(board, hand.next, &noticed));
        }
        let top_merit = ideas.iter().map(|idea| idea.merit).max();
        let any_match = !dice.chance(best_percent) && ideas.iter().any(Idea::clears);
        ideas.retain(|idea| if any_match { idea.clears() } else { Some(idea.merit) == top_merit });
        let idea = dice.pick(&ideas).expect("a direct throw always reaches the lowest bubble");

        let slip = Point::new(gaussian(dice, tap_error), gaussian(dice, tap_error));
        // A refused tap costs nothing, so the player taps again, with care.
        let target = targets.snap(board, idea.target.cell.centre() + slip).unwrap_or(idea.target);
        if idea.colour != hand.current {
            round.apply(Command::Swap).expect("a swap is allowed while throws are left");
        }
        round.apply(Command::Throw(target.angle)).expect("a target can be thrown at");
    }
}
