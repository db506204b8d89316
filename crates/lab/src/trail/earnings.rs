//! How many days of ordinary play a price in diamonds means.

use arcade_bots::trail::Bot;
use arcade_rules::Dice;
use arcade_rules::trail::{Day, Level, Mission, Progress};
use std::fmt::Write;

const PLAYERS: u32 = 21;
const DAYS: u32 = 60;
const ROUNDS_A_DAY: [u32; 3] = [2, 5, 10];
const PRICES: [u32; 5] = [50, 100, 250, 500, 1000];
const FIRST_DAY: u32 = 20_000;

/// A table of the median day on which a new player can first pay each price.
pub fn earnings(levels: &[Level]) -> String {
    let mut table = format!(
        "| Rounds a day | {} |\n|{}\n",
        PRICES.map(|price| price.to_string()).join(" | "),
        "---|".repeat(PRICES.len() + 1)
    );
    for rounds in ROUNDS_A_DAY {
        let players: Vec<Vec<u32>> =
            (0..PLAYERS).map(|seed| balances(levels, rounds, seed)).collect();
        let days = PRICES.map(|price| {
            let mut days: Vec<usize> = players
                .iter()
                .map(|days| days.partition_point(|&balance| balance < price) + 1)
                .collect();
            days.sort_unstable();
            Some(days[days.len() / 2])
                .filter(|&day| day <= DAYS as usize)
                .map_or(format!("over {DAYS}"), |day| day.to_string())
        });
        writeln!(table, "| {rounds} | {} |", days.join(" | ")).expect("a string takes any text");
    }
    table
}

/// At the end of each day, for a casual bot that claims every gift and mission, and buys nothing.
fn balances(levels: &[Level], rounds: u32, seed: u32) -> Vec<u32> {
    let (mut progress, dice) = (Progress::default(), &mut Dice::new(seed, 0));
    let play_day = |today| {
        for _ in 0..rounds {
            let Some(level) = levels.get(progress.levels_won() as usize) else { break };
            progress.settle(&Bot::Casual.play(level, dice), today).expect("the next level is open");
        }
        progress.claim_daily(today).expect("each day has a gift");
        while let Some(mission) = progress.missions(today).into_iter().find(Mission::is_claimable) {
            progress.claim_mission(mission.id, today).expect("it is claimable");
        }
        progress.diamonds().0
    };
    (FIRST_DAY..FIRST_DAY + DAYS).map(Day).map(play_day).collect()
}
