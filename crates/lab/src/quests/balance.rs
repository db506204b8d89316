use crate::progress::progress_bar;
use crate::report::{Report, Target};
use arcade_bots::trail::{Attention, Bot, Trial, Trials};
use arcade_rules::Dice;
use arcade_rules::trail::quest::{Objective, Quest, QuestId};
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;

/// The casual bot's share of wins on one quest.
struct Measure {
    objective: Objective,
    throws: f64,
    for_goal: f64,
    for_pops: f64,
}

/// A row for each goal. Every single quest is held to the targets.
pub fn balance(quests: &[(QuestId, Quest)], rounds: u32) -> Report {
    let measure = |(_, quest): &(QuestId, Quest)| {
        let mut dice = Dice::new(quest.id.0, 0);
        let [for_goal, for_pops] = [Attention::Goal, Attention::Pops].map(|attention| {
            let trials = (0..rounds).map(|_| Trial::play(Bot::Casual, attention, quest, &mut dice));
            Trials(trials.collect()).win_percent(quest.throws)
        });
        Measure { objective: quest.objective, throws: quest.throws.into(), for_goal, for_pops }
    };
    let measures: Vec<Measure> =
        quests.par_iter().progress_with(progress_bar(quests.len() as u64)).map(measure).collect();

    let heading = [
        "Goal",
        "Quests",
        "Throws",
        "Playing for the goal",
        "Lowest",
        "Highest",
        "Only popping",
        "Least lead",
    ];
    let (mut table, mut targets) = (vec![heading.map(String::from).to_vec()], Vec::new());
    for objective in Objective::ALL {
        let own: Vec<&Measure> = measures.iter().filter(|one| one.objective == objective).collect();
        let Some(wins) = Spread::of(&own, |one| one.for_goal) else { continue };
        let [throws, pops, lead] = [
            |one: &Measure| one.throws,
            |one: &Measure| one.for_pops,
            |one: &Measure| one.for_goal - one.for_pops,
        ]
        .map(|figure| Spread::of(&own, figure).unwrap_or_default());
        let name = objective.name();
        let percents =
            [wins.mean, wins.least, wins.most, pops.mean].map(|share| format!("{share:.0}%"));
        let start = [name.into(), own.len().to_string(), format!("{:.0}", throws.mean)];
        table.push([&start[..], &percents, &[format!("{:.0}", lead.least)]].concat());
        let wanted = if objective.boss().is_some() { 30.0..=60.0 } else { 45.0..=85.0 };
        targets.extend([
            Target::new(&format!("{name}: the hardest"), wins.least, wanted.clone()),
            Target::new(&format!("{name}: the easiest"), wins.most, wanted),
            Target::at_least(
                &format!("{name}: the least lead over only popping"),
                lead.least,
                20.0,
            ),
        ]);
    }
    Report {
        title: format!("Quests: the casual bot's wins in {rounds} rounds of each"),
        table,
        targets,
    }
}

#[derive(Default)]
struct Spread {
    least: f64,
    mean: f64,
    most: f64,
}

impl Spread {
    fn of(measures: &[&Measure], figure: fn(&Measure) -> f64) -> Option<Self> {
        let figures = || measures.iter().map(|one| figure(one));
        let mean = figures().sum::<f64>() / measures.len() as f64;
        Some(Self { least: figures().reduce(f64::min)?, mean, most: figures().reduce(f64::max)? })
    }
}
