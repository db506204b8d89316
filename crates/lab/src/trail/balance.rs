use super::Bot;
use crate::progress::progress_bar;
use crate::report::{Report, Target};
use arcade_rules::Dice;
use arcade_rules::trail::{Level, LevelId, Outcome};
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;
use std::ops::RangeInclusive;

/// Tuning takes a level's id as its stream, and no level is 0, so these rounds are fresh.
const STREAM: u32 = 0;
/// The skilled bot has no target, so it plays this many times fewer rounds.
const SKILLED_DIVISOR: u32 = 10;
const STRETCHES: [RangeInclusive<u32>; 9] = [
    1..=20,
    21..=100,
    101..=175,
    176..=225,
    226..=400,
    401..=600,
    601..=800,
    801..=950,
    951..=1000,
];

/// One level's results, in percent of rounds.
struct Measure {
    id: LevelId,
    throws: u32,
    casual_wins: f64,
    casual_three_stars: f64,
    skilled_wins: f64,
    skilled_three_stars: f64,
}

impl Measure {
    fn of(level: &Level, rounds: u32) -> Self {
        let mut dice = Dice::new(level.id.0, STREAM);
        let mut percents = |bot: Bot, rounds: u32| {
            let ends: Vec<_> = (0..rounds).map(|_| bot.play(level, &mut dice).outcome()).collect();
            [1, 3].map(|least| {
                let earns = |end| matches!(end, Some(Outcome::Won { stars }) if stars >= least);
                mean(ends.iter().map(|&end| if earns(end) { 100.0 } else { 0.0 }))
            })
        };
        let [casual_wins, casual_three_stars] = percents(Bot::Casual, rounds);
        let [skilled_wins, skilled_three_stars] =
            percents(Bot::Skilled, rounds.div_ceil(SKILLED_DIVISOR));
        let (id, throws) = (level.id, level.throws);
        Self { id, throws, casual_wins, casual_three_stars, skilled_wins, skilled_three_stars }
    }
}

pub fn casual_win_percent(level: &Level, rounds: u32, dice: &mut Dice) -> f64 {
    let outcomes = (0..rounds).map(|_| Bot::Casual.play(level, dice).outcome());
    let wins = outcomes.filter(|&outcome| outcome != Some(Outcome::Lost)).count();
    wins as f64 * 100.0 / f64::from(rounds)
}

/// A line for each level.
pub(super) fn win_rates(levels: &[Level]) -> String {
    let line = |level: &Level| {
        let percent = casual_win_percent(level, 100, &mut Dice::new(level.id.0, STREAM));
        format!("{} {} {percent:.0}\n", level.id.0, level.revision)
    };
    levels.par_iter().map(line).collect()
}

/// How often each bot wins along the trail.
pub fn balance(levels: &[Level], rounds: u32) -> Report {
    let measures: Vec<Measure> = levels
        .par_iter()
        .progress_with(progress_bar(levels.len() as u64))
        .map(|level| Measure::of(level, rounds))
        .collect();
    let heading = [
        "Levels",
        "Throws",
        "Casual bot wins",
        "Hard levels",
        "Levels after them",
        "Lowest level",
        "Casual bot, 3 stars",
        "Skilled bot wins",
        "Skilled bot, 3 stars",
    ];
    let mut table = vec![heading.map(String::from).to_vec()];
    table.extend(STRETCHES.iter().filter_map(|stretch| row(&measures, stretch)));
    Report {
        title: format!("Bubble Trail: rounds won, of {rounds} a level by the casual bot"),
        table,
        targets: targets(&measures),
    }
}

fn row(measures: &[Measure], stretch: &RangeInclusive<u32>) -> Option<Vec<String>> {
    let part: Vec<&Measure> = measures.iter().filter(|one| stretch.contains(&one.id.0)).collect();
    let wins = |test: &dyn Fn(LevelId) -> bool| {
        mean(part.iter().filter(|one| test(one.id)).map(|one| one.casual_wins))
    };
    let percents = [
        wins(&|_| true),
        wins(&LevelId::is_hard),
        wins(&|id| LevelId(id.0 - 1).is_hard()),
        lowest(part.iter().copied()),
        mean(part.iter().map(|one| one.casual_three_stars)),
        mean(part.iter().map(|one| one.skilled_wins)),
        mean(part.iter().map(|one| one.skilled_three_stars)),
    ];
    let mut cells = vec![
        format!("{}–{}", stretch.start(), part.last()?.id.0),
        format!("{:.0}", mean(part.iter().map(|one| one.throws.into()))),
    ];
    cells.extend(percents.map(|n| if n.is_nan() { "–".into() } else { format!("{n:.0}%") }));
    Some(cells)
}

fn targets(measures: &[Measure]) -> Vec<Target> {
    let wins = |ids: RangeInclusive<u32>| {
        mean(measures.iter().filter(|one| ids.contains(&one.id.0)).map(|one| one.casual_wins))
    };
    let tutorial = lowest(measures.iter().filter(|one| one.id.is_tutorial()));
    let hard_and_next = measures.windows(2).filter(|pair| pair[0].id.is_hard());
    let eased =
        hard_and_next.map(|pair| 100.0 * f64::from(pair[1].casual_wins > pair[0].casual_wins));
    vec![
        Target::at_least("the casual bot's wins on its worst of levels 1–20", tutorial, 90.0),
        Target::new("the casual bot's wins on levels 176–225", wins(176..=225), 67.0..=73.0),
        Target::new("the casual bot's wins on levels 951–1000", wins(951..=1000), 42.0..=48.0),
        Target::at_least("the casual bot's wins on its worst level", lowest(measures.iter()), 15.0),
        // Not all, because two measured rates can cross by chance.
        Target::at_least("hard levels that an easier one follows", mean(eased), 98.0),
    ]
}

fn lowest<'a>(measures: impl Iterator<Item = &'a Measure>) -> f64 {
    measures.map(|one| one.casual_wins).fold(f64::NAN, f64::min)
}

/// Not a number if there are no values, which misses any target.
fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}
