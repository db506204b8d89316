use crate::Rate;
use crate::tuning::{Overrides, Tuning};

crate::parameters! {
    /// The numbers that one level is played with.
    pub struct LevelSettings {
        /// Shots at the start of a round.
        shots: 1..=200 = [30],
        /// Colours on the opening board.
        colours: 1..=7 = [4, 5, 6, 7],
        /// Rows on the opening board.
        rows: 1..=12 = [9, 9, 9, 9, 9, 9, 9, 10, 10, 10, 10, 11],
        /// The mean size that a clump of one colour is grown to, in tenths of a bag.
        clump_size_tenths: 10..=300 = [31, 31, 31, 31, 29, 27, 25, 24, 22, 21, 20],
        /// The share of the opening board's bags that are special, in percent.
        special_bag_percent: 0..=50 = [3, 3, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6],
        /// Points for each bag that falls.
        points_per_bag: 1..=1000 = [10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25],
        /// How high the guide reaches, in percent of the field's height from the bottom.
        guide_reach_percent: 0..=100 = [60, 50, 40],
        /// The height of the band in which the guide fades, in percent of the field's height.
        guide_fade_percent: 1..=100 = [8],
        /// Bags in a match that make it a combo.
        combo_size: 3..=100 = [5],
        /// What a combo adds to the match's points, in percent. Twice the size adds twice as much.
        combo_bonus_percent: 0..=500 = [50],
        /// What each link of a chain adds to the multiplier of the link before, in percent.
        chain_bonus_percent: 0..=500 = [50],
        /// Points for setting off a special bag.
        special_bag_bonus: 0..=10000 = [50],
        /// Scoring shots in a row from which each earns the accuracy bonus.
        accuracy_streak: 1..=100 = [3],
        /// Points for each accurate shot.
        accuracy_bonus: 0..=10000 = [20],
        /// Bags in a match that earn bonus shots.
        bonus_shot_threshold: 3..=100 = [5],
        /// Shots that such a match earns.
        bonus_shots: 0..=10 = [2],
        /// How many bags out a bomb bag clears.
        bomb_radius: 1..=3 = [2],
        /// How many bags out an area ball clears.
        area_ball_radius: 1..=2 = [2],
        /// Points that earn an area ball; 0 for never.
        area_ball_points: 0..=1000000 = [1500],
        /// The chance that any other ball is an area ball, in percent.
        area_ball_percent: 0..=100 = [1],
        /// Shots that a shuffle costs.
        shuffle_cost: 1..=10 = [2],
        /// Clears of a level before the player is asked to level up.
        clears_before_prompt: 1..=100 = [1],
    }
}

/// Everything adjustable about the game, for every level, already checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub rate: Rate,
    tuning: Tuning,
}

impl Settings {
    /// These settings with some parameters replaced. An error names the parameter.
    pub fn with(self, overrides: &Overrides) -> Result<Self, String> {
        Ok(Self { tuning: self.tuning.with(overrides)?, ..self })
    }

    /// The numbers for `level`, counted from 1. Levels have no end.
    pub fn level(&self, level: u32) -> LevelSettings {
        LevelSettings::from_tuning(&self.tuning, level)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self { rate: Rate::default(), tuning: Tuning::new(LevelSettings::PARAMETERS) }
    }
}
