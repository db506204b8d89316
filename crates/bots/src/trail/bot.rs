use super::distance::reweigh_for_goal;
use super::merit::{Candidate, weigh};
use super::quick_targets;
use crate::noise::gaussian;
use arcade_rules::Dice;
use arcade_rules::hex::Point;
use arcade_rules::trail::quest::{Objective, QuestRound};
use arcade_rules::trail::{Command, Level, Round, Target};

const ALLOWED: &str = "bots choose only commands that are allowed";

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

/// What a bot plays a quest for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attention {
    Goal,
    /// As on the trail, whatever the goal.
    Pops,
}

impl Bot {
    /// Plays `level` until it is won or the throws run out.
    pub fn play(self, level: &Level, dice: &mut Dice) -> Round {
        let mut round = Round::new(level.clone());
        while round.outcome().is_none() {
            for command in self.choose(&round, &|_| {}, dice) {
                round.apply(command).expect(ALLOWED);
            }
        }
        round
    }

    /// Makes one throw in a round that is not over, or gives it up if there are none left.
    pub fn take_turn(self, round: &mut QuestRound, attention: Attention, dice: &mut Dice) {
        let is_plain = round.quest().objective == Objective::Clear && round.items().is_empty();
        let reweigh = |candidates: &mut Vec<Candidate>| {
            if attention == Attention::Goal && !is_plain {
                reweigh_for_goal(round, candidates);
            }
        };
        for command in self.choose(round.plain(), &reweigh, dice) {
            round.apply(command).expect(ALLOWED);
        }
    }

    fn choose(
        self,
        round: &Round,
        reweigh: &dyn Fn(&mut Vec<Candidate>),
        dice: &mut Dice,
    ) -> Vec<Command> {
        if round.offers_extra_throws() {
            return vec![Command::GiveUp];
        }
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

        let mut candidates = weigh(board, hand.current, &noticed);
        if dice.chance(notice_percent) && hand.next != hand.current {
            candidates.extend(weigh(board, hand.next, &noticed));
        }
        reweigh(&mut candidates);
        let top_merit = candidates.iter().map(|candidate| candidate.merit).max();
        let any_match = !dice.chance(best_percent) && candidates.iter().any(Candidate::clears);
        candidates.retain(|candidate| {
            if any_match { candidate.clears() } else { Some(candidate.merit) == top_merit }
        });
        let candidate =
            dice.pick(&candidates).expect("a direct throw always reaches the lowest bubble");

        let slip = Point::new(gaussian(dice, tap_error), gaussian(dice, tap_error));
        // A refused tap costs nothing, so the player taps again, with care.
        let target =
            targets.snap(board, candidate.target.cell.centre() + slip).unwrap_or(candidate.target);
        let swap = (candidate.colour != hand.current).then_some(Command::Swap);
        swap.into_iter().chain([Command::Throw(target.angle)]).collect()
    }
}
