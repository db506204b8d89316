//! The games that deal their rounds: the bots try deals until one suits its weekday.

use super::{RETAINED_PERCENTS, WIN_PERCENTS, by_weekday};
use crate::{coin_shooter, renewals};
use arcade_rules::daily::{DAYS, seed};
use arcade_rules::renewals::Outcome;
use arcade_rules::{Dice, coin_shooter::Round as Shooter, renewals::Round as Portfolio};
use rayon::prelude::*;

const MAX_ATTEMPTS: u32 = 1000;
const PILOT_ROUNDS: u32 = 20;
const CASUAL_ROUNDS: u32 = 100;
const SKILLED_ROUNDS: u32 = 10;
const TOLERANCE_PERCENT: f64 = 5.0;

pub fn coin_shooter() -> Result<String, String> {
    use coin_shooter::Bot;
    choose(|index, seed| {
        let (round, mut dice) = (Shooter::deal_daily(index, seed), Dice::new(seed, u32::MAX));
        let mut clears = |bot, rounds| clear_percent(bot, &round, rounds, &mut dice);
        let wanted = by_weekday(WIN_PERCENTS, index);
        (clears(Bot::Casual, PILOT_ROUNDS) - wanted).abs() <= 3.0 * TOLERANCE_PERCENT
            && (clears(Bot::Casual, CASUAL_ROUNDS) - wanted).abs() <= TOLERANCE_PERCENT
            && clears(Bot::Skilled, SKILLED_ROUNDS) >= 90.0
    })
}

pub fn renewals() -> Result<String, String> {
    choose(|index, seed| {
        let wanted = by_weekday(RETAINED_PERCENTS, index);
        retained_percent(Portfolio::deal_daily(index, seed))
            .is_some_and(|retained| (retained - wanted).abs() <= TOLERANCE_PERCENT / 2.0)
    })
}

pub fn clear_percent(bot: coin_shooter::Bot, round: &Shooter, rounds: u32, dice: &mut Dice) -> f64 {
    let clears = (0..rounds).filter(|_| {
        let mut round = round.clone();
        bot.play(&mut round, dice);
        round.board().is_empty()
    });
    clears.count() as f64 * 100.0 / f64::from(rounds)
}

/// What the mode's best bot retains, if it lasts the two years. It has no luck of its own.
pub fn retained_percent(mut round: Portfolio) -> Option<f64> {
    renewals::Bot::prioritising(round.mode()).play(&mut round);
    (round.outcome() == Some(Outcome::Survived)).then(|| round.retained_percent().into())
}

/// For each round, the first attempt that `suits`. A line is a week.
fn choose(suits: impl Fn(u32, u32) -> bool + Sync) -> Result<String, String> {
    let first = |index| {
        let attempt = (0..MAX_ATTEMPTS).find(|&attempt| suits(index, seed(index, attempt)));
        attempt.map(|attempt| attempt.to_string()).ok_or(format!("no deal suits round {index}"))
    };
    let attempts: Vec<String> = (0..DAYS).into_par_iter().map(first).collect::<Result<_, _>>()?;
    Ok(attempts.chunks(7).map(|week| week.join(" ") + "\n").collect())
}
