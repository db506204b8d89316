use serde::{Deserialize, Serialize};

/// For a range of days in UTC, with both of its ends.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    pub from: String,
    pub to: String,
    pub days: Vec<DayFigures>,
    pub weeks: Vec<WeekFigures>,
    pub causes: Vec<CauseFigures>,
    pub steps: Vec<Step>,
    pub levels: Vec<LevelFigures>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DayFigures {
    pub date: String,
    pub players: i64,
    pub new_players: i64,
    /// Of this day's new players. `None` until the day in question is over.
    pub back_on_day_1: Option<i64>,
    pub back_on_day_7: Option<i64>,
    pub visits: i64,
    pub rounds_finished: i64,
    pub rounds_abandoned: i64,
    pub coins_collected: i64,
    pub coins_given: i64,
}

/// A whole week, though the range may hold only part of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WeekFigures {
    pub monday: String,
    pub players: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CauseFigures {
    pub id: String,
    pub title: String,
    pub coins: i64,
}

/// How many of those who first opened Bubble Trail in the range have come this far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub name: String,
    pub players: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LevelFigures {
    pub level: u32,
    /// Players for whom it was the last level, a week or more ago.
    pub stopped: i64,
    pub rounds: i64,
    pub wins: i64,
    pub bots_win_percent: Option<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Experiment {
    pub from: String,
    pub to: String,
    pub variants: Vec<VariantFigures>,
    pub winner: Option<String>,
    /// In plain sentences.
    pub verdict: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct VariantFigures {
    pub name: String,
    /// Everyone who was first shown it in the range.
    pub players: i64,
    /// Those whose next day is over, from days on which every variant had players.
    pub compared: i64,
    /// The share of those who came back the next day.
    pub returned: Option<Estimate>,
    /// For each of those players, in their first week.
    pub rounds: Option<Estimate>,
    pub coins: Option<Estimate>,
}

/// With a 95% interval that holds however often it is looked at.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}
