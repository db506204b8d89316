//! Shots, bonuses, the cannon, shuffles, endings and the purse.

use crate::{aim, cell, level_one, scene, scene_where};
use arcade_rules::Points;
use arcade_rules::coin_shooter::{Ball, Command, Event, Outcome, Record, Refusal, Round};
use arcade_rules::hex::{Angle, Cell, Colour};

const RED: Ball = Ball::Plain(Colour::Red);

fn shoot(round: &mut Round, target: Cell) -> Vec<Event> {
    round.apply(Command::Shoot(aim(round.board(), target))).unwrap()
}

#[test]
fn a_match_of_five_earns_two_shots_and_of_four_none() {
    for (board, shots) in [("B B B B R R R", 29), ("B B B R R R R", 31)] {
        let mut round = scene(board, level_one());
        let events = shoot(&mut round, cell(1, 5));
        assert_eq!(
            (round.shots_left(), events.contains(&Event::BonusShots(2))),
            (shots, shots == 31)
        );
    }
}

#[test]
fn the_third_scoring_shot_in_a_row_earns_the_accuracy_bonus() {
    let mut round = scene("R R . R R . R R . R R", level_one());
    let bonus = Event::AccuracyBonus { streak: 3, points: Points(20) };
    let earned = [0, 3, 6].map(|column| shoot(&mut round, cell(1, column)).contains(&bonus));
    assert_eq!(
        (earned, round.score(), round.accuracy_percent()),
        ([false, false, true], Points(110), 100)
    );
}

#[test]
fn a_miss_ends_the_streak() {
    let mut round = scene("R R . R R . . . . R R", level_one());
    [cell(1, 0), cell(1, 3), cell(0, 6), cell(1, 9)]
        .into_iter()
        .for_each(|target| drop(shoot(&mut round, target)));
    assert_eq!((round.score(), round.accuracy_percent()), (Points(90), 75));
}

#[test]
fn a_waiting_ball_whose_colour_has_gone_is_recoloured() {
    let mut round = scene_where("B . . . . R R", level_one(), |round| round.next_ball() == RED);
    let blue = Ball::Plain(Colour::Blue);
    assert_eq!(shoot(&mut round, cell(1, 5))[2..], [Event::Recoloured(blue), Event::Dealt(blue)]);
    assert_eq!(round.loaded_ball(), blue);
}

#[test]
fn points_earn_an_area_ball_however_many_are_collected() {
    let mut settings = level_one();
    settings.area_ball_points = 60;
    let mut round = scene("R R . R R . R R . R R", settings);
    shoot(&mut round, cell(1, 0));
    round.apply(Command::Collect(Points(30))).unwrap();
    assert_eq!(round.next_ball(), RED);
    shoot(&mut round, cell(1, 3));
    assert_eq!(
        (round.next_ball(), round.score(), round.purse()),
        (Ball::Area, Points(60), Points(30))
    );
    shoot(&mut round, cell(0, 2));
    assert_eq!((round.loaded_ball(), round.next_ball()), (Ball::Area, RED));
}

#[test]
fn a_clear_with_the_last_shot_is_a_win_and_a_miss_with_it_a_loss() {
    let mut settings = level_one();
    settings.shots = 1;
    for (target, outcome) in [(cell(1, 5), Outcome::Cleared), (cell(0, 1), Outcome::OutOfShots)] {
        let mut round = scene(". . . . . R R", settings);
        assert_eq!(shoot(&mut round, target).last(), Some(&Event::Ended(outcome)));
        assert_eq!(round.apply(Command::Shoot(Angle::UP)), Err(Refusal::RoundOver));
    }
}

#[test]
fn bonus_shots_from_the_last_shot_keep_the_round_going() {
    let mut settings = level_one();
    settings.shots = 1;
    let mut round = scene("B B B R R R R", settings);
    shoot(&mut round, cell(1, 5));
    assert_eq!((round.outcome(), round.shots_left()), (None, 2));
}

#[test]
fn a_bag_left_below_the_line_ends_the_round_and_a_match_there_does_not() {
    let column =
        |rows: usize, end: &str| format!("R . . . . B\n{}{end}", ". . . . . B\n".repeat(rows - 1));
    for (board, outcome) in [
        (column(12, ""), None),
        (column(13, ""), Some(Outcome::ReachedLine)),
        (column(11, ". . . . . R\n. . . . . R"), None),
    ] {
        let mut round = scene(&board, level_one());
        round.apply(Command::Shoot(Angle::UP)).unwrap();
        assert_eq!(round.outcome(), outcome, "{board}");
    }
}

#[test]
fn a_shuffle_is_offered_only_when_nothing_matches_and_it_would_help() {
    let offers = |board| scene(board, level_one()).offers_shuffle();
    assert!(offers("R B G R B G"));
    assert!(!offers("R B G Y B B"), "blue can be matched, though the ball is red");
    assert!(!offers("R B G Y"), "no colour has two bags");
    assert!(!offers("R . . . R"), "no two hooks are near enough");
    assert!(
        offers("R R R R R R R R R R R\nB G Y B G Y B G Y B\nO P K O P K O P K O P"),
        "the reds are out of reach"
    );
}

#[test]
fn a_shuffle_costs_two_shots_and_must_leave_one() {
    let mut settings = level_one();
    settings.shots = 3;
    let mut round = scene("R B G R B G", settings);
    round.apply(Command::Shuffle).unwrap();
    assert_eq!(round.shots_left(), 1);
    settings.shots = 2;
    assert_eq!(scene("R B G R B G", settings).apply(Command::Shuffle), Err(Refusal::TooFewShots));
    assert_eq!(scene("R R", level_one()).apply(Command::Shuffle), Err(Refusal::ShuffleNotOffered));
}

#[test]
fn the_purse_outlives_the_round_and_each_collect_has_its_own_key() {
    let mut round = scene("B B B B B R R", level_one());
    shoot(&mut round, cell(1, 5));
    round.apply(Command::Quit).unwrap();
    assert_eq!(round.apply(Command::Collect(Points(31))), Err(Refusal::PointsNotInPurse));
    assert_eq!(round.next_collect_key(), "r-1");
    round.apply(Command::Collect(Points(20))).unwrap();
    round.apply(Command::Deposit(Points(5))).unwrap();
    assert_eq!(
        (round.next_collect_key().as_str(), round.purse(), round.score()),
        ("r-2", Points(15), Points(30))
    );
}

#[test]
fn a_record_of_version_1_replays_to_the_same_end() {
    let record: Record = serde_json::from_str(include_str!("fixtures/record-v1.json")).unwrap();
    let round = Round::replay(record.clone()).unwrap();
    assert_eq!(
        (round.outcome(), round.score(), round.shots_left()),
        (Some(Outcome::Cleared), Points(1271), 25)
    );
    assert_eq!(Round::replay(Record { rules: 2, ..record }), Err(Refusal::UnknownRulesVersion));
}
