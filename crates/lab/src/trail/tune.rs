//! Sets a level's throws and stars from how the bots play it.

use super::Bot;
use super::curve::wanted_throws;
use arcade_bots::trail::{STAR_PERCENTILES, Trial, Trials};
use arcade_rules::Dice;
use arcade_rules::trail::{Level, MAX_THROWS};

const PILOT_ROUNDS: usize = 10;
const CASUAL_ROUNDS: usize = 120;
/// For the tutorial and hard levels, where a wrong limit would break a promise.
const CAREFUL_ROUNDS: usize = 240;
const SKILLED_ROUNDS: usize = 6;
/// How far the nearest throw limit may leave a generated level from its wanted win rate.
const TOLERANCE_PERCENT: f64 = 5.0;
const TUTORIAL_STAR_PERCENTILES: [f64; 2] = [10.0, 45.0];
/// Beginners waste throws in ways that no bot does.
const TUTORIAL_SLACK: u32 = 2;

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
    let mut play = |bot: Bot, rounds: usize| {
        Trials((0..rounds).map(|_| Trial::of(&bot.play(&level, dice))).collect())
    };

    if !is_drawn && !lengths.contains(&play(Bot::Casual, PILOT_ROUNDS).limit_for(wanted)?) {
        return None;
    }
    let careful = id.is_tutorial() || id.is_hard();
    let casual = play(Bot::Casual, if careful { CAREFUL_ROUNDS } else { CASUAL_ROUNDS });
    let mut limit = casual.nearest_limit(wanted)?;
    let miss = (casual.win_percent(limit) - wanted).abs();
    if !lengths.contains(&limit) || (!is_drawn && miss > TOLERANCE_PERCENT) {
        return None;
    }
    if is_drawn {
        limit += TUTORIAL_SLACK;
    }

    let percents = if is_drawn { TUTORIAL_STAR_PERCENTILES } else { STAR_PERCENTILES };
    let skilled = play(Bot::Skilled, SKILLED_ROUNDS);
    (level.throws, level.star_scores) = (limit, casual.star_scores(limit, percents)?);
    Some((level, casual.best(&skilled, limit)?.commands.clone()))
}
