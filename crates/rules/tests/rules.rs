//! What the `Rules` trait promises, for each game's released record.

use arcade_rules::{History, Outcome, Rules, coin_shooter, renewals, trail};

fn history<R: Rules>(text: &str) -> History<R> {
    R::read_record(serde_json::from_str(text).unwrap()).unwrap()
}

fn keeps_its_promises<R: Rules>(text: &str) {
    let whole = history::<R>(text);
    assert!(whole.commands.len() > 1);
    let mut round = whole.replay_to(0).unwrap();
    for (played, &command) in whole.commands.iter().enumerate() {
        round.apply(command).unwrap();
        if played % 50 < 3 {
            assert!(whole.replay_to(played + 1).unwrap() == round, "after {played} commands");
            assert!(R::from_record(round.to_record()).unwrap() == round);
        }
    }
    assert!(round.summary().score.0 > 0);

    for version in [0, R::VERSION + 1] {
        let refusal = History { version, ..history::<R>(text) }.replay_to(0).err().unwrap();
        assert_eq!(refusal.to_string(), R::UNKNOWN_VERSION.to_string());
    }
    // A round is recorded under its own version, whichever is the newest.
    let other = R::start(whole.setup, R::VERSION + 1);
    assert!(R::from_record(other.to_record()).is_err());
}

#[test]
fn every_game_replays_to_any_point_under_the_version_that_it_began_with() {
    keeps_its_promises::<coin_shooter::Round>(include_str!("coin_shooter/fixtures/record-v1.json"));
    keeps_its_promises::<trail::Round>(include_str!("trail/fixtures/record-1.json"));
    keeps_its_promises::<renewals::Round>(include_str!("renewals/fixtures/advanced-v1.json"));
}

#[test]
fn leaving_a_level_is_told_apart_from_running_out_of_throws() {
    let level = "level 4 revision 1\nthrows 1\nstars 100 200\nrun RB\nB B B B B B B . . . R";
    let outcome = |commands: &[trail::Command]| {
        let history = History::<trail::Round> {
            version: 1,
            setup: level.parse().unwrap(),
            commands: commands.into(),
        };
        history.replay_to(usize::MAX).unwrap().summary().outcome
    };
    let throw = trail::Command::Throw(arcade_rules::hex::Angle::UP);
    assert_eq!(outcome(&[]), None);
    assert_eq!(outcome(&[trail::Command::GiveUp]), Some(Outcome::Quit));
    assert_eq!(outcome(&[throw, trail::Command::GiveUp]), Some(Outcome::OutOfShots));
}
