//! What holds in every round, whatever the settings and the commands.

use arcade_rules::coin_shooter::{
    Ball, Board, CANNON, Cause, Command, Event, LevelSettings, Round, Settings, knock_down,
};
use arcade_rules::hex::{Angle, Trajectory};
use arcade_rules::tuning::Overrides;
use arcade_rules::{Dice, Points};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Each parameter is its default, its least, its most, or anything between.
fn any_settings(dice: &mut Dice) -> LevelSettings {
    let changed = LevelSettings::PARAMETERS.iter().filter_map(|parameter| {
        let (min, max) = (parameter.min, parameter.max);
        let value =
            [min, max, min + dice.below(max - min + 1)].get(dice.below(8) as usize).copied()?;
        Some((parameter.name.into(), vec![value]))
    });
    Settings::default().with(&Overrides(changed.collect())).unwrap().level(1 + dice.below(12))
}

fn count(board: &Board) -> usize {
    board.pieces().count()
}

fn check_shot(before: &Round, after: &Round, angle: Angle, events: &[Event]) {
    let guide = Trajectory::trace(before.board(), CANNON, angle);
    assert_eq!(events[0], Event::Fired { ball: before.loaded_ball(), angle, trajectory: guide });
    let (mut fallen, mut points, mut multiplier) = (Vec::new(), Points(0), 0);
    for event in events {
        match event {
            Event::KnockedDown(link) => {
                assert!(
                    link.multiplier_percent > multiplier
                        || before.settings().chain_bonus_percent == 0
                );
                (points, multiplier) = (points + link.points, link.multiplier_percent);
                fallen.extend(link.bags.iter().map(|&(cell, _)| cell));
            }
            Event::AccuracyBonus { points: bonus, .. } => points += *bonus,
            _ => {}
        }
    }
    let stuck = usize::from(before.loaded_ball() != Ball::Area);
    assert_eq!(
        count(before.board()) + stuck,
        count(after.board()) + fallen.len(),
        "each bag scores once"
    );
    assert!(fallen.iter().all(|&cell| after.board().get(cell).is_none()));
    assert_eq!(before.score() + points, after.score());
    assert_eq!(after.board().cut_off(), []);
    if after.outcome().is_none() {
        let is_recoloured = events.contains(&Event::Recoloured(after.loaded_ball()));
        assert_eq!(after.loaded_ball() != before.next_ball(), is_recoloured);
        for ball in [after.loaded_ball(), after.next_ball()] {
            assert!(!matches!(ball, Ball::Plain(colour) if after.board().count(colour) == 0));
        }
    }
}

/// Tries every colour at every angle, with the rules of a real shot.
fn has_match(round: &Round) -> bool {
    let board = round.board();
    let mut paths: Vec<Trajectory> =
        Angle::all().map(|angle| Trajectory::trace(board, CANNON, angle)).collect();
    paths.dedup_by_key(|path| path.landing());
    board.colours().into_iter().any(|colour| {
        let links =
            |path| knock_down(&mut board.clone(), Ball::Plain(colour), path, round.settings());
        paths.iter().any(|path| links(path).first().is_some_and(|link| link.cause == Cause::Match))
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_command_keeps_the_books_and_replays(seed: u32) {
        let mut dice = Dice::new(seed, 9);
        let mut round = Round::deal("r".into(), 1, any_settings(&mut dice), seed);
        for _ in 0..60 {
            let command = match dice.below(12) {
                0 => Command::Shuffle,
                1 => Command::Collect(Points(dice.below(300))),
                _ => Command::Shoot(Angle::from_degrees(dice.fraction() * 170.0 - 85.0)),
            };
            let before = round.clone();
            match (round.apply(command), command) {
                (Err(_), _) => assert_eq!(round, before),
                (Ok(events), Command::Shoot(angle)) => check_shot(&before, &round, angle, &events),
                (Ok(_), _) => assert_eq!(round.score(), before.score()),
            }
        }
        let saved = serde_json::to_string(&round).unwrap();
        assert_eq!(serde_json::from_str::<Round>(&saved).unwrap(), round);
    }
}

#[test]
fn a_shuffle_keeps_the_bags_and_their_hooks_and_makes_a_match() {
    let mut settings = Settings::default().level(4);
    (settings.clump_size_tenths, settings.rows) = (10, 5);
    let mut shuffles = 0;
    for seed in 0..150 {
        let mut round = Round::deal("r".into(), 4, settings, seed);
        let before = round.clone();
        assert_eq!(round.apply(Command::Shuffle).is_ok(), !has_match(&before), "seed {seed}");
        assert!(has_match(&round), "seed {seed}");
        let contents = |round: &Round| {
            let mut bags: Vec<String> =
                round.board().pieces().map(|(_, bag)| format!("{bag:?}")).collect();
            bags.sort();
            (bags, round.board().cells_where(&|_| true))
        };
        assert_eq!(contents(&round), contents(&before));
        shuffles += u32::from(round != before);
    }
    assert!(shuffles > 10, "only {shuffles} boards needed a shuffle");
}
