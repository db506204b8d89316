//! Sets a level's throws and stars from how the bots play it.

use super::Bot;
use super::curve::wanted_throws;
use arcade_rules::trail::{Level, MAX_THROWS, Outcome, Round, SPARE_THROW_POINTS};
use arcade_rules::{Dice, Points};

const PILOT_ROUNDS: usize = 10;
const CASUAL_ROUNDS: usize = 120;
/// For the tutorial and hard levels, where a wrong limit would break a promise.
const CAREFUL_ROUNDS: usize = 240;
const SKILLED_ROUNDS: usize = 6;
/// How far the nearest throw limit may leave a generated level from its wanted win rate.
const TOLERANCE_PERCENT: f64 = 5.0;
/// The share of the casual bot's wins that fall short of two stars, and of three.
const STAR_PERCENTILES: [f64; 2] = [35.0, 75.0];
const TUTORIAL_STAR_PERCENTILES: [f64; 2] = [10.0, 45.0];
/// Beginners waste throws in ways that no bot does.
const TUTORIAL_SLACK: u32 = 2;
const SCORE_STEP: u32 = 10;

/// A round played with throws to spare. Bots ignore the limit, so it tells how any limit ends.
struct Trial {
    /// More than any limit if the round was lost.
    throws: u32,
    score_before_spares: u32,
    commands: String,
}

impl Trial {
    fn of(round: &Round) -> Self {
        let won = round.outcome() != Some(Outcome::Lost);
        Self {
            throws: if won { round.level().throws - round.throws_left() } else { MAX_THROWS + 1 },
            score_before_spares: round.score().0 - round.throws_left() * SPARE_THROW_POINTS,
            commands: round.commands_text(),
        }
    }

    fn winning_score(&self, limit: u32) -> Option<u32> {
        Some(self.score_before_spares + limit.checked_sub(self.throws)? * SPARE_THROW_POINTS)
    }
}

/// `level` with its throws and stars set, and the commands of a three-star win; or nothing,
/// if it does not fit its place. A drawn level may be of any length. `wanted` is the share of its
/// rounds that the casual bot should win.
pub fn tune(
    mut level: Level,
    wanted: f64,
    is_drawn: bool,
    dice: &mut Dice,
) -> Option<(Level, String)> {
    let id = level.id;
    let lengths = if is_drawn { 1..=MAX_THROWS - TUTORIAL_SLACK } else { wanted_throws(id) };
    level.throws = lengths.end() + 1;
    let mut play = |bot: Bot, rounds: usize| -> Vec<Trial> {
        (0..rounds).map(|_| Trial::of(&bot.play(&level, dice))).collect()
    };
    let limit_for =
        |trials: &[Trial]| percentile(trials.iter().map(|trial| trial.throws).collect(), wanted);

    if !is_drawn && !lengths.contains(&limit_for(&play(Bot::Casual, PILOT_ROUNDS))?) {
        return None;
    }
    let careful = id.is_tutorial() || id.is_hard();
    let casual = play(Bot::Casual, if careful { CAREFUL_ROUNDS } else { CASUAL_ROUNDS });
    let miss = |limit: u32| {
        let wins = casual.iter().filter(|trial| trial.throws <= limit).count();
        (wins as f64 * 100.0 / casual.len() as f64 - wanted).abs()
    };
    let enough = limit_for(&casual)?;
    let mut limit = if miss(enough - 1) < miss(enough) { enough - 1 } else { enough };
    if !lengths.contains(&limit) || (!is_drawn && miss(limit) > TOLERANCE_PERCENT) {
        return None;
    }
    if is_drawn {
        limit += TUTORIAL_SLACK;
    }

    let scores: Vec<u32> = casual.iter().filter_map(|trial| trial.winning_score(limit)).collect();
    let [two, three] = if is_drawn { TUTORIAL_STAR_PERCENTILES } else { STAR_PERCENTILES }
        .map(|share| Some(percentile(scores.clone(), share)? / SCORE_STEP * SCORE_STEP));
    let skilled = play(Bot::Skilled, SKILLED_ROUNDS);
    let best = casual.iter().chain(&skilled).max_by_key(|trial| trial.winning_score(limit))?;
    level.throws = limit;
    level.star_scores = [Points(two?.min(three? - SCORE_STEP)), Points(three?)];
    Some((level, best.commands.clone()))
}

/// The least of `values` that `percent` of them do not exceed.
fn percentile(mut values: Vec<u32>, percent: f64) -> Option<u32> {
    values.sort_unstable();
    let rank = (values.len() as f64 * percent / 100.0).ceil() as usize;
    values.get(rank.saturating_sub(1)).copied()
}
