//! What a finished round's decisions were worth, by a bot's estimate.
//!
//! Each decision is replayed twice, as it was taken and changed, and the prioritising bot plays
//! both to the end. No command changes anybody's luck, so the two scores differ by that decision.

mod branch;
mod questions;

use super::Bot;
use arcade_rules::Points;
use arcade_rules::renewals::{Command, Round};
use arcade_rules::share::Shared;
use questions::Question;
use std::cmp::Reverse;

/// The share of par for each star. The bots that only check in make 20 to 50%.
const STAR_PERCENTS: [u64; 3] = [50, 75, 90];
const MOST_COSTLY: usize = 3;
/// A finding worth less than par divided by this is left out.
const PAR_DIVISOR: u32 = 200;

/// What the prioritising bot makes of a round's portfolio and luck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par(pub Points);

impl Par {
    pub fn of(round: &Round) -> Self {
        let mut again = round.restarted();
        Bot::prioritising(round.mode()).play(&mut again);
        Self(again.score())
    }

    pub fn percent(self, score: Points) -> u64 {
        (u64::from(score.0) * 100).checked_div(self.0.0.into()).unwrap_or(100)
    }

    pub fn stars(self, score: Points) -> usize {
        STAR_PERCENTS.iter().filter(|&&least| self.percent(score) >= least).count()
    }
}

/// Something that the player did, or left undone. A number is a customer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Did(Command),
    LetSink(usize),
    /// Gave it no help before the renewal at which it left.
    Neglected(usize),
    KeptAtALoss(usize),
}

impl Decision {
    pub fn customer(self) -> Option<usize> {
        match self {
            Self::Did(command) => customer_of(command),
            Self::LetSink(index) | Self::Neglected(index) | Self::KeptAtALoss(index) => Some(index),
        }
    }
}

fn customer_of(command: Command) -> Option<usize> {
    match command {
        Command::Tick => None,
        Command::Contact(index)
        | Command::Boost(index)
        | Command::Act(index, _)
        | Command::LetGo(index) => Some(index),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    pub decision: Decision,
    pub day: u32,
    /// How many of the round's commands, ticks included, came before it.
    pub position: usize,
    /// For a costly move, what the bot would have done. `None` is to wait.
    pub instead: Option<Command>,
    /// What it cost or, for the best decision, gained.
    pub points: u32,
    /// The same in the money of the player's own accounts, in hundredths; 0 if it moved the other way.
    pub revenue: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Debrief {
    /// The costliest first, and at most one for each customer.
    pub costly: Vec<Finding>,
    pub best: Option<Finding>,
}

/// Works a debrief out a step at a time, so that a page can answer in between.
pub struct Review {
    questions: Vec<Question>,
    least_points: u32,
    costs: Vec<Finding>,
    gains: Vec<Finding>,
}

impl Review {
    pub fn new(round: &Round, par: Par) -> Self {
        let least_points = (par.0.0 / PAR_DIVISOR).max(1);
        Self { questions: questions::of(round), least_points, costs: Vec::new(), gains: Vec::new() }
    }

    /// Weighs one decision, or gives the debrief once none is left.
    pub fn step(&mut self) -> Option<Debrief> {
        let Some(question) = self.questions.pop() else { return Some(self.debrief()) };
        let (cost, gain) = question.answer();
        let matters = |finding: &Finding| finding.points >= self.least_points;
        // What cost something is not also praised.
        match (cost.filter(matters), gain.filter(matters)) {
            (Some(cost), _) => self.costs.push(cost),
            (None, gain) => self.gains.extend(gain),
        }
        None
    }

    fn debrief(&mut self) -> Debrief {
        self.costs.sort_unstable_by_key(|cost| (Reverse(cost.points), cost.position));
        let mut costly: Vec<Finding> = Vec::new();
        for &cost in &self.costs {
            let is_new =
                costly.iter().all(|named| named.decision.customer() != cost.decision.customer());
            costly.extend((is_new && costly.len() < MOST_COSTLY).then_some(cost));
        }
        Debrief { costly, best: self.gains.iter().copied().max_by_key(|gain| gain.points) }
    }
}
