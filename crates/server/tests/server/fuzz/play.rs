//! Plays on from whatever was read, and checks that the result can be saved and read again.

use arcade_protocol::json;
use arcade_rules::Rules;
use arcade_rules::hex::Angle;
use arcade_rules::trail::quest::QuestRound;
use arcade_rules::{Dice, coin_shooter, renewals, trail};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Debug;

#[track_caller]
pub fn assert_survives_saving<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    assert_eq!(json::parse::<T>(&json::write(value).unwrap()).as_ref(), Ok(value));
}

pub fn coin_shooter(round: &mut coin_shooter::Round, dice: &mut Dice) {
    use coin_shooter::Command;
    for _ in 0..dice.below(60) {
        let angle = Angle::from_degrees(dice.fraction() * 164.0 - 82.0);
        round.apply(if dice.chance(5) { Command::Shuffle } else { Command::Shoot(angle) }).ok();
    }
    assert!(round.accuracy_percent() <= 100);
    assert!(round.outcome().is_some() || round.shots_left() > 0, "the round is stuck");
    assert_survives_saving(round);
}

pub fn trail(round: &mut trail::Round, dice: &mut Dice) {
    use trail::Command::{Bomb, ExtraThrows, GiveUp, Rainbow, Swap, Throw};
    for _ in 0..dice.below(12) {
        if round.outcome().is_none() {
            let angle = dice.pick(round.targets().all()).expect("a cell can be reached").angle;
            let others = [Bomb(angle), Rainbow(angle), Swap, ExtraThrows];
            round.apply(*others.get(dice.below(12) as usize).unwrap_or(&Throw(angle))).ok();
        }
    }
    assert_eq!(trail::Round::resume(&round.record()).as_ref(), Ok(&*round));
    round.apply(GiveUp).ok();
}

pub fn quest(round: &mut QuestRound, dice: &mut Dice) {
    for _ in 0..dice.below(12) {
        if round.plain().outcome().is_none() {
            let angle =
                dice.pick(round.plain().targets().all()).expect("a cell can be reached").angle;
            round
                .apply(if dice.chance(10) {
                    trail::Command::Bomb(angle)
                } else {
                    trail::Command::Throw(angle)
                })
                .ok();
        }
    }
    assert_eq!(QuestRound::from_record(round.to_record()).as_ref(), Ok(&*round));
}

pub fn renewals(round: &mut renewals::Round, dice: &mut Dice) {
    use renewals::Command::{Act, Boost, Contact, Tick};
    while round.outcome().is_none() {
        let index = round.day() as usize % round.customers().len();
        let action = *dice.pick(&renewals::Action::ALL).unwrap();
        let customer = &round.customers()[index];
        assert!(round.forecast(customer, action).freshness_percent <= 100);
        round.outlook(customer);
        for command in [Contact(index), Boost(index), Act(index, action), Tick] {
            round.apply(command).ok();
        }
    }
    assert!(round.retained_percent() <= 100.min(round.net_retained_percent()));
    let replayed = renewals::Round::replay(round.record()).unwrap();
    assert_eq!((replayed.score(), &replayed), (round.score(), &*round));
}
