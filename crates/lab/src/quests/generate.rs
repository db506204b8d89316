//! Drafts quests until one is as hard as its place wants, and needs to be played for its goal.

use super::design::{draft, drawn};
use crate::progress::progress_bar;
use crate::trail::Solution;
use arcade_bots::trail::{Attention, Bot, STAR_PERCENTILES, Trial, Trials};
use arcade_rules::Dice;
use arcade_rules::trail::LEVEL_COUNT;
use arcade_rules::trail::quest::{Quest, QuestId};
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;
use std::ops::RangeInclusive;

const MAX_DRAFTS: u32 = 2000;
const PILOT_ROUNDS: usize = 12;
const CASUAL_ROUNDS: usize = 300;
const SKILLED_ROUNDS: usize = 6;
const THROWS: RangeInclusive<u32> = 11..=32;
/// A lesson may be short.
const DRAWN_THROWS: RangeInclusive<u32> = 6..=32;
/// A draft that any bot wins in so few throws has a shortcut, and is no puzzle.
const SHORTCUT_THROWS: u32 = 2;
const TOLERANCE_PERCENT: f64 = 5.0;
/// Well over the 20 points that are promised, since other luck gives other figures.
const LEAST_LEAD: f64 = 29.0;

/// The same seed gives the same quests on any number of cores.
pub fn generate(seed: u32, ids: &[QuestId]) -> Result<Vec<(Quest, Solution)>, String> {
    ids.par_iter().progress_with(progress_bar(ids.len() as u64)).map(|&id| make(seed, id)).collect()
}

fn make(seed: u32, id: QuestId) -> Result<(Quest, Solution), String> {
    // Stream 0 is left to the balance report, so that it never replays a tuning round.
    let mut dice = Dice::new(seed, id.level().0);
    let tuned = |family: &str, quest, throws, dice: &mut Dice| {
        let (quest, commands) = tune(quest, wanted_win_percent(id), throws, dice)?;
        Some((quest, Solution { id: id.level(), family: family.into(), commands }))
    };
    let made = match drawn(id) {
        Some(quest) => (0..20).find_map(|_| tuned("drawn", quest.clone(), DRAWN_THROWS, &mut dice)),
        None => (0..MAX_DRAFTS).find_map(|attempt| {
            let (family, quest) = draft(id, attempt, &mut dice)?;
            tuned(family, quest, THROWS, &mut dice)
        }),
    };
    made.ok_or_else(|| format!("quest {}: no draft fits its place", id.number()))
}

/// For the casual bot, from the first landscape to the last.
fn wanted_win_percent(id: QuestId) -> f64 {
    let (first, last) = if id.objective().boss().is_some() { (49.0, 41.0) } else { (74.0, 56.0) };
    first + (last - first) * f64::from(id.opened_by().0) / f64::from(LEVEL_COUNT)
}

/// `quest` with its throws and stars set, and the commands of a three-star win.
fn tune(
    mut quest: Quest,
    wanted: f64,
    throws: RangeInclusive<u32>,
    dice: &mut Dice,
) -> Option<(Quest, String)> {
    quest.throws = throws.end() + 1;
    let mut play = |bot, attention, rounds| {
        Trials((0..rounds).map(|_| Trial::play(bot, attention, &quest, dice)).collect())
    };
    // Most drafts fail, and a few rounds show it.
    let mut try_out = |rounds| {
        let casual = play(Bot::Casual, Attention::Goal, rounds);
        let limit = casual.nearest_limit(wanted).filter(|limit| throws.contains(limit))?;
        let lead = casual.win_percent(limit)
            - play(Bot::Casual, Attention::Pops, rounds).win_percent(limit);
        (lead >= LEAST_LEAD).then_some((casual, limit))
    };
    try_out(PILOT_ROUNDS)?;
    try_out(PILOT_ROUNDS * 4)?;
    let (casual, limit) = try_out(CASUAL_ROUNDS)?;
    if (casual.win_percent(limit) - wanted).abs() > TOLERANCE_PERCENT {
        return None;
    }
    let skilled = play(Bot::Skilled, Attention::Goal, SKILLED_ROUNDS);
    if [&casual, &skilled].iter().any(|trials| trials.win_percent(SHORTCUT_THROWS) > 0.0) {
        return None;
    }
    (quest.throws, quest.star_scores) = (limit, casual.star_scores(limit, STAR_PERCENTILES)?);
    Some((quest, casual.best(&skilled, limit)?.commands.clone()))
}
