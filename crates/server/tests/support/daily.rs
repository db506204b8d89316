//! Daily rounds, played without skill.

use arcade_rules::daily::{Daily, Date, index_of};
use arcade_rules::hex::Angle;
use arcade_rules::{Dice, coin_shooter, renewals, trail};
use serde_json::{Value, json};

pub fn daily_round<R: Daily>(date: Date) -> R {
    let read = |file| {
        std::fs::read_to_string(format!("{}/../../assets/{file}", env!("CARGO_MANIFEST_DIR")))
    };
    let file = R::daily_file(index_of(date)).map(|file| read(file).unwrap());
    R::daily(index_of(date), &file.unwrap_or_default()).unwrap()
}

/// The request that sends `round`, and its score.
pub fn daily_request<R: Daily>(round: &R, date: Date) -> (Value, u32) {
    (json!({"game": R::NAME, "date": date, "moves": round.moves_text()}), round.summary().score.0)
}

/// [`daily_request`] for `game`'s round, played to its end with the luck of `seed`.
pub fn played_daily(game: &str, date: Date, seed: u32) -> (Value, u32) {
    fn play<R: Daily>(date: Date, mut choose: impl FnMut(&R) -> R::Command) -> (Value, u32) {
        let mut round: R = daily_round(date);
        while round.summary().outcome.is_none() {
            round.apply(choose(&round)).ok();
        }
        daily_request(&round, date)
    }
    let mut dice = Dice::new(seed, 0);
    match game {
        "coin-shooter" => play::<coin_shooter::Round>(date, |_| {
            coin_shooter::Command::Shoot(Angle::from_degrees(dice.fraction() * 120.0 - 60.0))
        }),
        "trail" => play(date, |round: &trail::Round| match dice.pick(round.targets().all()) {
            Some(target) if round.throws_left() > 0 => trail::Command::Throw(target.angle),
            _ => trail::Command::GiveUp,
        }),
        // It keeps everyone in touch, so that the round is a long one.
        _ => play(date, |round: &renewals::Round| {
            match round.active().find(|(_, customer)| customer.days_since_contact > 20) {
                Some((customer, _)) => renewals::Command::Contact(customer),
                None if dice.chance(20) => renewals::Command::Boost(dice.below(10) as usize),
                None => renewals::Command::Tick,
            }
        }),
    }
}
