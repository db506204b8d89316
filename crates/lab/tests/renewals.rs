use arcade_lab::renewals::{Bot, balance, might_save_everyone};
use arcade_rules::renewals::{
    Action, Command, Health, Kind, Mode, Profile, Reason, Round, Settings,
};

#[test]
fn the_defaults_meet_every_target() {
    let report = balance(&Settings::default(), 60);
    assert_eq!(report.missed(), 0, "{report}");
}

#[test]
fn a_classic_with_no_rush_misses_its_targets() {
    let mut settings = Settings::default();
    settings.restless_customers = 0;
    let report = balance(&settings, 8);
    assert!(!report.targets[0].is_met() && !report.targets[2].is_met(), "{report}");
}

#[test]
fn no_bot_makes_more_than_three_inputs_a_second_or_lets_anybody_sink() {
    for (mode, bot) in [
        (Mode::Classic, Bot::BoostsAtRandom),
        (Mode::Classic, Bot::BoostsReddest),
        (Mode::Classic, Bot::BoostsWisely),
        (Mode::Advanced, Bot::FirstComeFirstServed),
        (Mode::Advanced, Bot::Only(Action::Email)),
        (Mode::Advanced, Bot::Prioritises),
    ] {
        for seed in 0..10 {
            let mut round = Round::deal(mode, Settings::default(), seed);
            let second = round.settings().ticks_per_second(mode);
            let inputs = bot.play(&mut round);
            assert!(inputs.windows(4).all(|four| four[3].0 - four[0].0 >= second), "{bot:?}");
            let mut departures = round.customers().iter().filter_map(|one| one.departure);
            assert!(departures.all(|gone| gone.reason != Reason::Silence), "{bot:?}, seed {seed}");
        }
    }
}

#[test]
fn restricted_bots_keep_to_their_restrictions() {
    let inputs = |bot: Bot| {
        let inputs = bot.play(&mut Round::deal(Mode::Advanced, Settings::default(), 7));
        inputs.into_iter().map(|(_, command)| command)
    };
    let lets_go = |command| matches!(command, Command::LetGo(_));
    assert!(inputs(Bot::Prioritises).any(lets_go));
    assert!(!inputs(Bot::KeepsEveryone).any(lets_go));
    let is_a_call =
        |command| matches!(command, Command::Contact(_) | Command::Act(_, Action::Call));
    assert!(inputs(Bot::Only(Action::Call)).all(is_a_call));
}

/// The search must never call impossible what a bot has done.
#[test]
fn the_ceiling_is_above_the_best_bot() {
    let mut settings = Settings::default();
    settings.restless_drift_down = 15;
    let mut saved = 0;
    for seed in 0..40 {
        let opening = Round::deal(Mode::Classic, settings, seed);
        let restless = Profile::portfolio(Mode::Classic, &settings, seed)[..4].to_vec();
        let mut round = Round::open(Mode::Classic, settings, seed, restless);
        Bot::BoostsWisely.play(&mut round);
        if round.active().count() == 4 {
            saved += 1;
            assert!(might_save_everyone(&opening), "seed {seed}");
        }
    }
    assert!(saved > 0);
}

#[test]
fn the_ceiling_counts_boosts_to_the_day() {
    let mut settings = Settings::default();
    (settings.drift_up, settings.restless_drift_down) = (0, 0);
    // Two customers at 0 need four boosts: on days 0, 12, 24 and 36.
    for (days_to_renewal, is_possible) in [(36, false), (37, true)] {
        let dealt = Profile::portfolio(Mode::Classic, &settings, 1)[0];
        let one =
            Profile { kind: Kind::Restless, health: Health::new(0), days_to_renewal, ..dealt };
        let round = Round::open(Mode::Classic, settings, 1, vec![one; 2]);
        assert_eq!(might_save_everyone(&round), is_possible);
    }
}
