//! How the bots do on the daily rounds, with luck that had no part in choosing them.

use super::seeds::{clear_percent, retained_percent};
use super::{RETAINED_PERCENTS, WIN_PERCENTS};
use crate::files::read_file;
use crate::report::{Report, Target};
use crate::{coin_shooter, trail};
use arcade_rules::Dice;
use arcade_rules::daily::{DAYS, Daily};
use arcade_rules::trail::Round;
use rayon::prelude::*;
use std::path::Path;

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
/// How far a weekday's mean may be from what is wanted.
const TOLERANCE_PERCENT: f64 = 6.0;

/// Each round is played `rounds` times.
pub fn check(assets: &Path, rounds: u32) -> Result<Report, String> {
    let cleared = measure(assets, |round, dice| {
        clear_percent(coin_shooter::Bot::Casual, &round, rounds, dice)
    })?;
    let won = measure(assets, |round: Round, dice| {
        trail::casual_win_percent(round.level(), rounds, dice)
    })?;
    let retained = measure(assets, |round, _| retained_percent(round).unwrap_or(0.0))?;

    let heading = ["Bot"].into_iter().chain(WEEKDAYS).chain(["Hardest date"]);
    let (mut table, mut targets) = (vec![heading.map(String::from).collect()], Vec::new());
    for (name, percents, wanted) in [
        ("Coin Bag Shooter: the casual bot clears", cleared, WIN_PERCENTS),
        ("Bubble Trail: the casual bot wins", won, WIN_PERCENTS),
        ("Renewal Rush: the best bot retains", retained, RETAINED_PERCENTS),
    ] {
        let mut row = vec![name.to_owned()];
        for (weekday, wanted) in wanted.into_iter().enumerate() {
            let mean = percents[weekday..].iter().step_by(7).sum::<f64>() / f64::from(DAYS / 7);
            let range = wanted - TOLERANCE_PERCENT..=wanted + TOLERANCE_PERCENT;
            targets.push(Target::new(&format!("{name} on {}", WEEKDAYS[weekday]), mean, range));
            row.push(format!("{mean:.0}%"));
        }
        let least = percents.iter().copied().fold(100.0, f64::min);
        targets.push(Target::at_least(&format!("{name} on the hardest date"), least, 10.0));
        row.push(format!("{least:.0}%"));
        table.push(row);
    }
    Ok(Report {
        title: format!("Daily rounds: {DAYS} dates, {rounds} rounds a date"),
        table,
        targets,
    })
}

/// A figure for each daily round of a game.
fn measure<R: Daily>(
    assets: &Path,
    figure: impl Fn(R, &mut Dice) -> f64 + Sync,
) -> Result<Vec<f64>, String> {
    let of_round = |index| {
        let file = R::daily_file(index).map(|file| read_file(&assets.join(file))).transpose()?;
        let round = R::daily(index, &file.unwrap_or_default());
        let round = round.ok_or(format!("{} has no daily round {index}", R::NAME))?;
        Ok(figure(round, &mut Dice::new(index, 0)))
    };
    (0..DAYS).into_par_iter().map(of_round).collect()
}
