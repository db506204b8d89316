//! Rounds played with throws to spare. Bots ignore the limit, so each tells how any limit would end.

use super::{Attention, Bot};
use arcade_rules::trail::quest::{Quest, QuestRound};
use arcade_rules::trail::{MAX_THROWS, Outcome, Round, SPARE_THROW_POINTS};
use arcade_rules::{Dice, Points};

/// The share of the casual bot's wins that fall short of two stars, and of three.
pub const STAR_PERCENTILES: [f64; 2] = [35.0, 75.0];
const SCORE_STEP: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    /// The least limit that it wins with. More than any limit if the round was lost.
    throws: u32,
    /// With that limit.
    score: u32,
    pub commands: String,
}

impl Trial {
    /// Of a finished round of a level.
    pub fn of(round: &Round) -> Self {
        Self::with_unused(round, round.throws_left())
    }

    /// `unused` is how many of its throws the round never needed. With clovers, more may be left.
    fn with_unused(round: &Round, unused: u32) -> Self {
        let won = round.outcome() != Some(Outcome::Lost);
        Self {
            throws: if won { round.level().throws - unused } else { MAX_THROWS + 1 },
            score: round.score().0.saturating_sub(unused * SPARE_THROW_POINTS),
            commands: round.commands_text(),
        }
    }

    pub fn play(bot: Bot, attention: Attention, quest: &Quest, dice: &mut Dice) -> Self {
        let mut attempt = Attempt::new(quest.clone());
        loop {
            if let Some(trial) = attempt.take_turn(bot, attention, dice) {
                return trial;
            }
        }
    }

    /// `None` if it would not have won within `limit` throws.
    pub(super) fn winning_score(&self, limit: u32) -> Option<u32> {
        Some(self.score + limit.checked_sub(self.throws)? * SPARE_THROW_POINTS)
    }
}

/// A trial that is being played.
pub(super) struct Attempt {
    round: QuestRound,
    unused: u32,
}

impl Attempt {
    pub fn new(quest: Quest) -> Self {
        Self { unused: quest.throws, round: QuestRound::new(quest) }
    }

    /// Gives the trial once the round is over.
    pub fn take_turn(&mut self, bot: Bot, attention: Attention, dice: &mut Dice) -> Option<Trial> {
        self.unused = self.unused.min(self.round.plain().throws_left().saturating_sub(1));
        bot.take_turn(&mut self.round, attention, dice);
        self.round.plain().outcome().map(|_| Trial::with_unused(self.round.plain(), self.unused))
    }
}

/// One bot's trials of one level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trials(pub Vec<Trial>);

impl Trials {
    pub fn win_percent(&self, limit: u32) -> f64 {
        let wins = self.0.iter().filter(|trial| trial.throws <= limit).count();
        wins as f64 * 100.0 / self.0.len().max(1) as f64
    }

    /// The least limit that `percent` of them win with. It is over [`MAX_THROWS`] if too few won.
    pub fn limit_for(&self, percent: f64) -> Option<u32> {
        percentile(self.0.iter().map(|trial| trial.throws).collect(), percent)
    }

    /// The limit whose share of wins is nearest to `percent`.
    pub fn nearest_limit(&self, percent: f64) -> Option<u32> {
        let (enough, miss) =
            (self.limit_for(percent)?, |limit| (self.win_percent(limit) - percent).abs());
        Some(if miss(enough - 1) < miss(enough) { enough - 1 } else { enough })
    }

    /// The scores for two stars and for three, which these shares of the wins fall short of.
    pub fn star_scores(&self, limit: u32, percents: [f64; 2]) -> Option<[Points; 2]> {
        let scores: Vec<u32> =
            self.0.iter().filter_map(|trial| trial.winning_score(limit)).collect();
        let [two, three] = percents
            .map(|share| Some(percentile(scores.clone(), share)? / SCORE_STEP * SCORE_STEP));
        let three = three?.max(SCORE_STEP);
        Some([Points(two?.min(three - SCORE_STEP)), Points(three)])
    }

    /// The win with the highest score, among these and `others`.
    pub fn best<'a>(&'a self, others: &'a Self, limit: u32) -> Option<&'a Trial> {
        let best = self.0.iter().chain(&others.0).max_by_key(|trial| trial.winning_score(limit));
        best.filter(|trial| trial.throws <= limit)
    }
}

/// The least of `values` that `percent` of them do not exceed.
fn percentile(mut values: Vec<u32>, percent: f64) -> Option<u32> {
    values.sort_unstable();
    let rank = (values.len() as f64 * percent / 100.0).ceil() as usize;
    values.get(rank.saturating_sub(1)).copied()
}
