//! Bubble Trail's daily boards, which are made as the trail's are and repeat none of those.

use super::{WIN_PERCENTS, by_weekday};
use crate::trail::{LevelSpec, make_all, pack_text};
use arcade_rules::daily::{DAYS, Daily};
use arcade_rules::trail::{Level, LevelId, Round};
use std::collections::BTreeMap;

/// Apart from the trail's own.
const SEED: u32 = 2027;
/// From Monday: the first and the count of the levels whose size, designs and elements a weekday's
/// boards take in turn. None of them is a drawn one.
const LIKE_LEVELS: [(u32, u32); 7] =
    [(21, 20), (42, 29), (80, 56), (200, 56), (300, 56), (450, 56), (140, 56)];

/// Each pack's path in `assets/`, and its text.
pub fn packs(trail: &[Level]) -> Result<BTreeMap<String, String>, String> {
    let spec = |index: u32| {
        let (first, count) = by_weekday(LIKE_LEVELS, index);
        LevelSpec {
            id: LevelId::of_daily(index),
            like: LevelId(first + index / 7 % count),
            win_percent: by_weekday(WIN_PERCENTS, index),
        }
    };
    let specs: Vec<LevelSpec> = (0..DAYS).map(spec).collect();
    let mut packs = BTreeMap::<String, Vec<Level>>::new();
    for (index, (level, _)) in (0..).zip(make_all(SEED, &specs, trail)?) {
        packs.entry(Round::daily_file(index).unwrap_or_default()).or_default().push(level);
    }
    Ok(packs.into_iter().map(|(file, levels)| (file, pack_text(&levels))).collect())
}
