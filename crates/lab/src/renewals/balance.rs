use super::{Bot, might_save_everyone};
use crate::progress::progress_bar;
use crate::report::{Report, Target};
use arcade_rules::renewals::{Action, Command, GAME_DAYS, Mode, Round, Settings};
use indicatif::ProgressIterator;
use rayon::prelude::*;
use std::ops::RangeInclusive;

/// Assumed, not measured: how long the clock stands still while a player makes one decision.
const SECONDS_PER_DECISION: f64 = 4.0;
const LONGEST_GAME_SECONDS: f64 = 480.0;
const DECISIONS: RangeInclusive<u32> = 40..=60;

const BOTS: [(Mode, Bot, &str); 16] = [
    (Mode::Classic, Bot::BoostsWisely, "Boosts by value and nearness"),
    (Mode::Classic, Bot::BoostsReddest, "Boosts the reddest"),
    (Mode::Classic, Bot::BoostsAtRandom, "Boosts at random"),
    (Mode::Classic, Bot::ChecksInOnly, "Only checks in"),
    (Mode::Advanced, Bot::Prioritises, "Prioritises"),
    (Mode::Advanced, Bot::KeepsEveryone, "Prioritises, lets nobody go"),
    (Mode::Advanced, Bot::FirstComeFirstServed, "First come, first served"),
    (Mode::Advanced, Bot::Only(Action::Email), "Only emails"),
    (Mode::Advanced, Bot::Only(Action::Call), "Only calls"),
    (Mode::Advanced, Bot::Only(Action::Meeting), "Only meets"),
    (Mode::Advanced, Bot::Only(Action::Training), "Only trains"),
    (Mode::Advanced, Bot::Only(Action::AnswerTicket), "Only answers tickets"),
    (Mode::Advanced, Bot::Only(Action::FixBug), "Only fixes bugs"),
    (Mode::Advanced, Bot::Only(Action::BuildFeature), "Only builds features"),
    (Mode::Advanced, Bot::OnlyLetsGo, "Only lets go"),
    (Mode::Advanced, Bot::ChecksInOnly, "Only checks in"),
];

/// How one round went.
struct Played {
    score: u32,
    retained_percent: u32,
    lost: u32,
    check_ins: u32,
    /// Every input but a check-in.
    decisions: u32,
    uses: [u32; Action::ALL.len()],
}

/// One bot's rounds.
struct Results {
    bot: Bot,
    rounds: Vec<Played>,
}

impl Results {
    fn of(mode: Mode, bot: Bot, settings: &Settings, rounds: u32) -> Self {
        let play = |seed| {
            let mut round = Round::deal(mode, *settings, seed);
            let inputs = bot.play(&mut round);
            let count = |is_wanted: &dyn Fn(Command) -> bool| {
                inputs.iter().filter(|&&(_, command)| is_wanted(command)).count() as u32
            };
            let check_ins = count(&|command| matches!(command, Command::Contact(_)));
            Played {
                score: round.score().0,
                retained_percent: round.retained_percent(),
                lost: (round.customers().len() - round.active().count()) as u32,
                check_ins,
                decisions: inputs.len() as u32 - check_ins,
                uses: Action::ALL.map(|action| {
                    count(&|command| matches!(command, Command::Act(_, used) if used == action))
                }),
            }
        };
        Self { bot, rounds: (0..rounds).into_par_iter().map(play).collect() }
    }

    fn mean(&self, figure: impl Fn(&Played) -> u32) -> f64 {
        let total: f64 = self.rounds.iter().map(|played| f64::from(figure(played))).sum();
        total / self.rounds.len() as f64
    }

    fn percent(&self, holds: impl Fn(&Played) -> bool) -> f64 {
        self.mean(|played| if holds(played) { 100 } else { 0 })
    }

    fn lead_percent(&self, other: &Self) -> f64 {
        (self.mean(|played| played.score) / other.mean(|played| played.score) - 1.0) * 100.0
    }
}

/// How each bot does on seeds `0..rounds`, in both modes.
pub fn balance(settings: &Settings, rounds: u32) -> Report {
    let results: Vec<Results> = BOTS
        .iter()
        .progress_with(progress_bar(BOTS.len() as u64))
        .map(|&(mode, bot, _)| Results::of(mode, bot, settings, rounds))
        .collect();
    let heading = ["Mode", "Bot", "Score", "Retained", "Customers gone", "Decisions", "Check-ins"];
    let mut table = vec![heading.map(String::from).to_vec()];
    for ((mode, _, name), results) in BOTS.iter().zip(&results) {
        table.push(vec![
            format!("{mode:?}"),
            name.to_string(),
            format!("{:.0}", results.mean(|played| played.score)),
            format!("{:.0}%", results.mean(|played| played.retained_percent)),
            format!("{:.1}", results.mean(|played| played.lost)),
            format!("{:.1}", results.mean(|played| played.decisions)),
            format!("{:.0}", results.mean(|played| played.check_ins)),
        ]);
    }
    let mut targets = classic_targets(&results, settings, rounds);
    targets.extend(advanced_targets(&results, settings));
    Report { title: format!("Renewal Rush: each bot's mean over {rounds} seeds"), table, targets }
}

fn classic_targets(results: &[Results], settings: &Settings, rounds: u32) -> Vec<Target> {
    let wise = find(results, Bot::BoostsWisely);
    let lead = |bot| wise.lead_percent(find(results, bot));
    let open_seeds = (0..rounds)
        .into_par_iter()
        .filter(|&seed| might_save_everyone(&Round::deal(Mode::Classic, *settings, seed)));
    let open_percent = open_seeds.count() as f64 * 100.0 / f64::from(rounds);
    vec![
        Target::new(
            "Classic: seeds on which perfect play might save all ten",
            open_percent,
            0.0..=0.0,
        ),
        Target::at_least(
            "Classic: value and nearness beats random",
            lead(Bot::BoostsAtRandom),
            15.0,
        ),
        Target::at_least(
            "Classic: value and nearness beats the reddest",
            lead(Bot::BoostsReddest),
            5.0,
        ),
    ]
}

fn advanced_targets(results: &[Results], settings: &Settings) -> Vec<Target> {
    let best = find(results, Bot::Prioritises);
    let lead = |bot| best.lead_percent(find(results, bot));
    let single_actions = Action::ALL.map(Bot::Only).into_iter().chain([Bot::OnlyLetsGo]);
    let least_lead = single_actions.map(lead).fold(f64::INFINITY, f64::min);
    let clock_seconds = f64::from(GAME_DAYS) / f64::from(settings.advanced_speed);
    let is_short = |played: &Played| {
        clock_seconds + SECONDS_PER_DECISION * f64::from(played.decisions) < LONGEST_GAME_SECONDS
    };
    let mut targets = vec![
        Target::at_least(
            "Advanced: prioritising beats first come, first served",
            lead(Bot::FirstComeFirstServed),
            25.0,
        ),
        Target::at_least("Advanced: prioritising beats the best single action", least_lead, 40.0),
        Target::at_least(
            "Advanced: letting go beats keeping everyone",
            lead(Bot::KeepsEveryone),
            1.0,
        ),
        Target::at_least(
            "Advanced: rounds of 40 to 60 decisions",
            best.percent(|played| DECISIONS.contains(&played.decisions)),
            90.0,
        ),
        Target::at_least("Advanced: rounds under eight minutes", best.percent(is_short), 90.0),
    ];
    targets.extend(Action::ALL.map(|action| {
        let name = format!("Advanced: rounds in which prioritising uses {action:?}");
        Target::at_least(&name, best.percent(|played| played.uses[action as usize] > 0), 50.0)
    }));
    targets
}

fn find(results: &[Results], bot: Bot) -> &Results {
    results.iter().find(|results| results.bot == bot).expect("every bot has played")
}
