//! How the trail is meant to grow harder and longer.

use arcade_rules::trail::LevelId;
use std::ops::RangeInclusive;

/// The casual bot's mean win rate at these levels, with straight lines between.
const TREND: [(f64, f64); 3] = [(21.0, 85.0), (200.0, 70.0), (1000.0, 45.0)];
/// Added to the trend by the level's id modulo five: a hard level, then the easiest.
const SAW_TOOTH: [f64; 5] = [-13.0, 13.0, 6.0, 0.0, -6.0];
const TUTORIAL_PERCENT: f64 = 99.5;

/// The share of its rounds that the casual bot should win.
pub fn wanted_win_percent(id: LevelId) -> f64 {
    if id.is_tutorial() {
        return TUTORIAL_PERCENT;
    }
    let level = f64::from(id.0).min(TREND[2].0);
    let leg = usize::from(level > TREND[1].0);
    let ((from, high), (to, low)) = (TREND[leg], TREND[leg + 1]);
    high + (low - high) * (level - from) / (to - from) + SAW_TOOTH[id.0 as usize % 5]
}

/// How many throws a generated level should give: neither a walkover nor a slog.
pub fn wanted_throws(id: LevelId) -> RangeInclusive<u32> {
    let growth = id.0.min(1000) / 100;
    14 + growth / 2..=38 + growth
}
