//! Has the bots play a level, a throw at a time, so that a browser can go on drawing meanwhile.

use super::trial::Attempt;
use super::{Attention, Bot, STAR_PERCENTILES, Trials};
use arcade_rules::trail::MAX_THROWS;
use arcade_rules::trail::quest::Quest;
use arcade_rules::{Dice, Points};

const CASUAL_ROUNDS: usize = 60;
const SKILLED_ROUNDS: usize = 6;
/// The bots get at least so many throws, to find out how many a level should give.
const TRIAL_THROWS: u32 = 70;
/// What the suggested throws let the casual bot win.
const SUGGESTED_WIN_PERCENT: f64 = 70.0;

/// The same level always gets the same proof.
pub struct Prover {
    quest: Quest,
    dice: Dice,
    attempt: Attempt,
    proof: Proof,
}

/// What the bots made of a board, a goal and a run. It holds for any throws and stars.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Proof {
    casual: Trials,
    skilled: Trials,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub throws: u32,
    pub star_scores: [Points; 2],
}

impl Prover {
    /// `quest` must pass its check.
    pub fn new(quest: &Quest) -> Self {
        let quest = Quest { throws: quest.throws.max(TRIAL_THROWS), ..quest.clone() };
        let attempt = Attempt::new(quest.clone());
        Self { quest, attempt, dice: Dice::new(1, 0), proof: Proof::default() }
    }

    pub fn percent_done(&self) -> u32 {
        let played = self.proof.casual.0.len() + self.proof.skilled.0.len();
        (played * 100 / (CASUAL_ROUNDS + SKILLED_ROUNDS)) as u32
    }

    /// Makes one throw. Gives the proof once the last round is over.
    pub fn step(&mut self) -> Option<Proof> {
        let Proof { casual, skilled } = &mut self.proof;
        let (bot, trials) = match skilled.0.len() {
            SKILLED_ROUNDS => (Bot::Casual, casual),
            _ => (Bot::Skilled, skilled),
        };
        trials.0.push(self.attempt.take_turn(bot, Attention::Goal, &mut self.dice)?);
        self.attempt = Attempt::new(self.quest.clone());
        (self.proof.casual.0.len() >= CASUAL_ROUNDS).then(|| self.proof.clone())
    }

    pub fn finish(mut self) -> Proof {
        loop {
            if let Some(proof) = self.step() {
                return proof;
            }
        }
    }
}

impl Proof {
    /// The commands of the best round that wins with so many throws, if any does.
    pub fn solution(&self, throws: u32) -> Option<&str> {
        self.casual.best(&self.skilled, throws).map(|trial| trial.commands.as_str())
    }

    pub fn casual_win_percent(&self, throws: u32) -> u32 {
        self.casual.win_percent(throws) as u32
    }

    /// `None` if no bot won at all.
    pub fn suggestion(&self) -> Option<Suggestion> {
        // If the casual bot seldom wins, the wins of both bots are used instead.
        let mut wins = Trials([&self.casual.0[..], &self.skilled.0].concat());
        wins.0.retain(|trial| trial.winning_score(MAX_THROWS).is_some());
        [&self.casual, &wins].into_iter().find_map(|trials| {
            let throws =
                trials.limit_for(SUGGESTED_WIN_PERCENT).filter(|&limit| limit <= MAX_THROWS)?;
            Some(Suggestion { throws, star_scores: trials.star_scores(throws, STAR_PERCENTILES)? })
        })
    }
}
