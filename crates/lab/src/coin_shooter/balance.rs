use super::Bot;
use crate::progress::progress_bar;
use crate::report::{Report, Target};
use arcade_rules::Dice;
use arcade_rules::coin_shooter::{Outcome, Round, Settings};
use indicatif::ProgressIterator;
use rayon::prelude::*;

const LEVELS: u32 = 10;
/// Apart from every level's stream, so that a bot's errors owe nothing to its board.
const BOT_STREAM: u32 = u32::MAX;

/// The share of seeds `0..rounds` on which `bot` clears `level`.
pub fn clear_percent(bot: Bot, settings: &Settings, level: u32, rounds: u32) -> f64 {
    let clears = (0..rounds).into_par_iter().filter(|&seed| {
        let mut round = Round::deal(String::new(), level, settings.level(level), seed);
        bot.play(&mut round, &mut Dice::new(seed, BOT_STREAM));
        round.outcome() == Some(Outcome::Cleared)
    });
    clears.count() as f64 * 100.0 / f64::from(rounds)
}

/// How often each bot clears each of the first ten levels.
pub fn balance(settings: &Settings, rounds: u32) -> Report {
    let levels: Vec<[f64; 3]> = (1..=LEVELS)
        .progress_with(progress_bar(LEVELS.into()))
        .map(|level| {
            [Bot::Casual, Bot::Skilled, Bot::Random]
                .map(|bot| clear_percent(bot, settings, level, rounds))
        })
        .collect();

    let mut table =
        vec![["Level", "Casual bot", "Skilled bot", "Random bot"].map(String::from).to_vec()];
    for (level, percents) in (1..).zip(&levels) {
        let cells = percents.iter().map(|percent| format!("{percent:.1}%"));
        table.push([level.to_string()].into_iter().chain(cells).collect());
    }
    let ([casual_1, _, random_1], [casual_4, skilled_4, _]) = (levels[0], levels[3]);
    let targets = vec![
        Target::new("the casual bot clears level 1", casual_1, 85.0..=95.0),
        Target::new("the casual bot clears level 4", casual_4, 35.0..=55.0),
        Target::at_least("the skilled bot clears level 4", skilled_4, 85.0),
        Target::new("the random bot clears level 1", random_1, 0.0..=14.9),
    ];
    Report {
        title: format!("Coin Bag Shooter: boards cleared, in {rounds} rounds a level"),
        table,
        targets,
    }
}
