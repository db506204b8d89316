//! Rounds that are played at random to their end.

use arcade_rules::hex::Angle;
use arcade_rules::renewals::{Action, Mode};
use arcade_rules::trail::{read_pack, throw_angles};
use arcade_rules::tuning::Overrides;
use arcade_rules::{Dice, Points, Rules, coin_shooter, renewals, trail};

fn play_out<R: Rules>(mut round: R, seed: u32, choose: impl Fn(&mut Dice) -> R::Command) -> R {
    let mut dice = Dice::new(seed, 99);
    while round.summary().outcome.is_none() {
        round.apply(choose(&mut dice)).ok();
    }
    round
}

pub fn play_shooter(round: coin_shooter::Round, seed: u32) -> coin_shooter::Round {
    play_out(round, seed, |dice| match dice.below(12) {
        0 => coin_shooter::Command::Shuffle,
        1 => coin_shooter::Command::Collect(Points(10)),
        2 => coin_shooter::Command::Deposit(Points(dice.below(500))),
        _ => coin_shooter::Command::Shoot(Angle::try_from(dice.below(1641) as i32 - 820).unwrap()),
    })
}

/// With an operator's tuning, and an id that is the player's own.
pub fn shooter(seed: u32) -> coin_shooter::Round {
    let tuning = Overrides(vec![("points_per_bag".into(), vec![seed % 1000 + 1])]);
    let level = seed % 20 + 1;
    let settings = coin_shooter::Settings::default().with(&tuning).unwrap().level(level);
    play_shooter(coin_shooter::Round::deal("secret-id".into(), level, settings, seed), seed)
}

pub fn play_trail(round: trail::Round, seed: u32) -> trail::Round {
    let angles: Vec<Angle> = throw_angles().collect();
    play_out(round, seed, |dice| match (dice.below(30), *dice.pick(&angles).unwrap()) {
        (0..3, _) => trail::Command::Swap,
        (3, angle) => trail::Command::Bomb(angle),
        (4, angle) => trail::Command::Rainbow(angle),
        (5, _) => trail::Command::ExtraThrows,
        (_, angle) => trail::Command::Throw(angle),
    })
}

pub fn trail(seed: u32) -> trail::Round {
    let pack = asset(&format!("trail/levels/{}.txt", seed % 50 + 1));
    let level = Dice::new(seed, 0).take(&mut read_pack(&pack).unwrap()).unwrap();
    play_trail(trail::Round::new(level), seed)
}

/// About a tap a day, which in Classic is six a second.
pub fn play_renewals(round: renewals::Round, seed: u32) -> renewals::Round {
    play_out(round, seed, |dice| match (dice.below(20), dice.below(12) as usize) {
        (0..8, _) => renewals::Command::Tick,
        (8, customer) => renewals::Command::Boost(customer),
        (9, customer) => renewals::Command::Act(customer, *dice.pick(&Action::ALL).unwrap()),
        (10, customer) if dice.chance(2) => renewals::Command::LetGo(customer),
        (_, customer) => renewals::Command::Contact(customer),
    })
}

pub fn renewals(seed: u32) -> renewals::Round {
    let mode = if seed.is_multiple_of(2) { Mode::Classic } else { Mode::Advanced };
    let tuning = Overrides(vec![("boost".into(), vec![seed % 1000])]);
    let settings = renewals::Settings::tuned(&tuning).unwrap();
    play_renewals(renewals::Round::deal(mode, settings, seed), seed)
}

pub fn asset(path: &str) -> String {
    std::fs::read_to_string(format!("{}/../../assets/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}
