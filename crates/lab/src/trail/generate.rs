use super::curve::wanted_win_percent;
use super::design::{draft, is_drawn};
use super::tune::tune;
use super::{Solution, fingerprint};
use crate::progress::progress_bar;
use arcade_rules::Dice;
use arcade_rules::trail::{Level, LevelId};
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;
use std::collections::HashSet;

const MAX_DRAFTS: u32 = 400;
/// A drawn level is the same in every draft: only the bots' luck changes.
const MAX_DRAWN_DRAFTS: u32 = 2;

/// A level that is to be made.
#[derive(Clone, Copy)]
pub(crate) struct LevelSpec {
    pub id: LevelId,
    /// The place on the trail whose size, designs and elements it has.
    pub like: LevelId,
    /// For the casual bot.
    pub win_percent: f64,
}

/// The levels `ids`, each with its solution, none of them like another or like one of `kept`.
/// The same seed gives the same levels on any number of cores.
pub fn generate(
    seed: u32,
    ids: &[LevelId],
    kept: &[Level],
) -> Result<Vec<(Level, Solution)>, String> {
    let spec = |&id| LevelSpec { id, like: id, win_percent: wanted_win_percent(id) };
    make_all(seed, &ids.iter().map(spec).collect::<Vec<_>>(), kept)
}

pub(crate) fn make_all(
    seed: u32,
    specs: &[LevelSpec],
    kept: &[Level],
) -> Result<Vec<(Level, Solution)>, String> {
    let mut taken: HashSet<String> = kept.iter().map(|level| fingerprint(&level.board)).collect();
    let made: Vec<_> = specs
        .par_iter()
        .progress_with(progress_bar(specs.len() as u64))
        .map(|&spec| make(seed, spec, &taken))
        .collect::<Result<_, _>>()?;

    // Levels made side by side can come out alike; the later one is then made again.
    let mut levels = Vec::new();
    for ((mut level, mut solution), &spec) in made.into_iter().zip(specs) {
        if taken.contains(&fingerprint(&level.board)) {
            (level, solution) = make(seed, spec, &taken)?;
        }
        taken.insert(fingerprint(&level.board));
        levels.push((level, solution));
    }
    Ok(levels)
}

fn make(seed: u32, spec: LevelSpec, taken: &HashSet<String>) -> Result<(Level, Solution), String> {
    let LevelSpec { id, like, win_percent } = spec;
    // Stream 0 is left to the balance report, so that it never replays a tuning round.
    let mut dice = Dice::new(seed, id.0);
    let drafts = if is_drawn(like) { MAX_DRAWN_DRAFTS } else { MAX_DRAFTS };
    let made = (0..drafts).find_map(|attempt| {
        let (family, level) = draft(like, attempt, &mut dice)?;
        if taken.contains(&fingerprint(&level.board)) {
            return None;
        }
        let (level, commands) = tune(level, win_percent, is_drawn(like), &mut dice)?;
        Some((Level { id, ..level }, Solution { id, family: family.into(), commands }))
    });
    made.ok_or_else(|| format!("level {}: none of {drafts} drafts fits the curve", id.0))
}
