//! Intervals that hold however often they are looked at.
//!
//! An ordinary 95% interval is wrong one time in twenty on each look, so someone who looks every day
//! soon sees a false winner. These are Robbins's normal-mixture confidence sequences: the chance
//! that one is ever wrong is 5%. They are about one and a half times as wide.

use arcade_console_api::Estimate;

const ERROR_RATE: f64 = 0.05;
/// The sequence is narrowest for differences near this many standard deviations.
const EXPECTED_EFFECT: f64 = 0.1;
/// Below this, a mean is too far from normal.
pub const MIN_PLAYERS: i64 = 100;

/// One figure for each of some players.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sample {
    pub players: i64,
    pub sum: i64,
    pub sum_of_squares: i64,
}

impl Sample {
    /// Of players who did something, or did not.
    pub fn share(players: i64, did: i64) -> Self {
        Self { players, sum: did, sum_of_squares: did }
    }

    pub fn mean(self) -> f64 {
        self.sum as f64 / self.players.max(1) as f64
    }

    fn variance(self) -> f64 {
        (self.sum_of_squares as f64 / self.players.max(1) as f64 - self.mean().powi(2)).max(0.0)
    }

    /// For a figure from 0 to `most`.
    pub fn estimate(self, most: f64) -> Option<Estimate> {
        let (value, margin) =
            (self.mean(), margin(self.variance(), 1.0 / self.players as f64, ERROR_RATE));
        (self.players >= MIN_PLAYERS).then(|| Estimate {
            value,
            low: (value - margin).max(0.0),
            high: (value + margin).min(most),
        })
    }
}

/// Whether `one` is surely above `other`. The chance of error is shared among all pairs of `variants`.
pub fn is_above(one: Sample, other: Sample, variants: usize) -> bool {
    let both = Sample {
        players: one.players + other.players,
        sum: one.sum + other.sum,
        sum_of_squares: one.sum_of_squares + other.sum_of_squares,
    };
    let pairs = (variants * (variants - 1) / 2) as f64;
    let noise = 1.0 / one.players as f64 + 1.0 / other.players as f64;
    one.players.min(other.players) >= MIN_PLAYERS
        && one.mean() - other.mean() > margin(both.variance(), noise, ERROR_RATE / pairs)
}

/// Half an interval's width. `variance` is of one player's figure, and times `noise` it is the estimate's.
fn margin(variance: f64, noise: f64, error_rate: f64) -> f64 {
    let spread = 1.0 + EXPECTED_EFFECT.powi(2) / noise;
    (variance * noise * spread / (spread - 1.0) * (spread.ln() - 2.0 * error_rate.ln())).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;
    use arcade_rules::Dice;

    /// How many of 1,000 experiments name each variant first, when they are looked at daily for 30 days.
    fn winners<const N: usize>(percents: [u32; N], players: i64) -> [u32; N] {
        let mut wins = [0; N];
        for seed in 0..1000 {
            let (mut dice, mut samples) = (Dice::new(seed, 0), [Sample::default(); N]);
            let winner = (1..=30).find_map(|day| {
                for (sample, percent) in samples.iter_mut().zip(percents) {
                    let total = players * day / 30;
                    let back = (sample.players..total).filter(|_| dice.chance(percent)).count();
                    *sample = Sample::share(total, sample.sum + back as i64);
                }
                (0..N).find(|&one| samples.iter().any(|&other| is_above(samples[one], other, N)))
            });
            winner.inspect(|&winner| wins[winner] += 1);
        }
        println!("{percents:?} with {players} players each: {wins:?}");
        wins
    }

    #[test]
    fn daily_looks_seldom_find_a_difference_that_is_not_there() {
        assert!(winners([30, 30], 5000).iter().sum::<u32>() <= 50);
        assert!(winners([5, 5, 5, 5], 600).iter().sum::<u32>() <= 50);
    }

    #[test]
    fn a_real_difference_is_found() {
        assert!(winners([30, 36], 5000)[1] >= 800);
    }

    #[test]
    fn an_interval_matches_a_worked_example() {
        // √(0.21/1000 × 11/10 × (ln 11 + 2 ln 20)) = 0.04402
        let Estimate { value, low, high } = Sample::share(1000, 300).estimate(1.0).unwrap();
        assert_eq!(
            [value, low, high].map(|figure| (figure * 1e4).round() as u32),
            [3000, 2560, 3440]
        );
        assert_eq!(Sample::share(99, 30).estimate(1.0), None);
    }
}
