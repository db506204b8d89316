//! What holds for any play, checked on seeded random rounds.

use arcade_rules::Dice;
use arcade_rules::renewals::*;
use arcade_rules::tuning::Parameter;

const MODES: [Mode; 3] = [Mode::Playground, Mode::Classic, Mode::Advanced];

fn any_command(round: &Round, dice: &mut Dice) -> Command {
    let customer = dice.below(round.customers().len() as u32 + 1) as usize;
    match dice.below(1000) {
        0 => Command::LetGo(customer),
        1..250 => Command::Tick,
        250..700 => Command::Contact(customer),
        700..800 => Command::Boost(customer),
        _ => Command::Act(customer, *dice.pick(&Action::ALL).unwrap()),
    }
}

/// Each parameter at its least, its most or its default.
fn any_settings(dice: &mut Dice) -> Settings {
    let values = Settings::PARAMETERS.iter().map(|&Parameter { name, min, max, default }| {
        (name.to_string(), (*dice.pick(&[min, max, default[0]]).unwrap()).into())
    });
    serde_json::from_value(serde_json::Value::Object(values.collect())).unwrap()
}

fn assert_sound(round: &Round) {
    for (index, one) in round.active() {
        assert!((1..=CONTRACT_DAYS).contains(&one.days_to_renewal));
        assert!(one.days_since_contact < SILENCE_DAYS);
        assert!(round.customers()[..index].iter().all(|other| other.firm != one.firm));
    }
    for resource in [Resource::Hours, Resource::Engineering] {
        assert!(round.stock(resource) <= round.settings().supply(resource).1);
    }
    assert_eq!(round.books().daily_revenue.len() as u32, round.day() + 1);
}

#[test]
fn any_play_on_any_settings_stays_sound_and_replays() {
    for seed in 0..90 {
        let dice = &mut Dice::new(seed, 999);
        let settings = if seed % 2 == 0 { Settings::default() } else { any_settings(dice) };
        let mut round = Round::deal(MODES[seed as usize % 3], settings, seed);
        while round.outcome().is_none() {
            let command = any_command(&round, dice);
            let before = dice.chance(5).then(|| round.clone());
            if round.apply(command).is_err() {
                assert!(before.is_none_or(|before| before == round), "seed {seed}");
            } else if command == Command::Tick {
                assert_sound(&round);
            }
            if round.outcome().is_some() || dice.below(1000) == 0 {
                let json = serde_json::to_string(&round.record()).unwrap();
                let replayed = Round::replay(serde_json::from_str(&json).unwrap());
                assert_eq!(replayed.as_ref(), Ok(&round), "seed {seed}");
            }
        }
    }
}

#[test]
fn what_is_done_for_others_never_changes_a_customers_luck() {
    for (seed, mode) in (0..20).flat_map(|seed| [(seed, Mode::Classic), (seed, Mode::Advanced)]) {
        let story_of_first = |player: u32| {
            let dice = &mut Dice::new(player, 999);
            let mut round = Round::deal(mode, Settings::default(), seed);
            let mut story = Vec::new();
            while round.outcome().is_none() && round.customers()[0].is_active() {
                let other = 1 + dice.below(9) as usize;
                for command in [Command::Boost(other), Command::Act(other, Action::Call)] {
                    round.apply(command).ok();
                }
                round.apply(Command::Contact(0)).unwrap();
                round.apply(Command::Tick).unwrap();
                story.push(round.customers()[0].clone());
            }
            story
        };
        assert_eq!(story_of_first(1), story_of_first(2), "seed {seed}");
    }
}

#[test]
fn seeds_deal_different_portfolios() {
    let deal = |seed| Profile::portfolio(Mode::Advanced, &Settings::default(), seed);
    assert!((1..50).all(|seed| deal(seed) != deal(seed - 1)));
}
