//! The hand, the window, and how rounds end.

use crate::scene::{angle_to, cell, level, random_board, throw};
use arcade_rules::hex::Angle;
use arcade_rules::hex::Colour::{self, Blue, Green, Red};
use arcade_rules::trail::{
    Board, Bubble, Command, Event, Goal, Hand, MAX_EXTRA_THROWS_USES, Missile, Outcome, Refusal,
    Round, Window,
};
use arcade_rules::{Dice, Points};

fn hand(current: Colour, next: Colour) -> Hand {
    Hand { current, next }
}

#[test]
fn spare_throws_become_points_and_points_become_stars() {
    for (throws, stars) in [(2, 1), (3, 2), (4, 3)] {
        let mut round = Round::new(level(throws, "R", "R R"));
        let spare = Event::SpareThrows { throws: throws - 1, points: Points(100 * (throws - 1)) };
        assert_eq!(throw(&mut round, 1, 0)[1..], [spare, Event::Ended(Outcome::Won { stars })]);
        assert_eq!(round.score(), Points(30 + 100 * (throws - 1)));
        assert_eq!(round.apply(Command::Swap), Err(Refusal::RoundOver));
    }
}

#[test]
fn the_last_throw_can_win_and_extra_throws_are_never_spare() {
    let won = [Event::Ended(Outcome::Won { stars: 1 })];
    let mut round = Round::new(level(1, "R", "R R"));
    let mut extended = round.clone();
    extended.apply(Command::ExtraThrows).unwrap();
    assert_eq!(throw(&mut round, 1, 0)[1..], won);
    assert_eq!(throw(&mut extended, 1, 0)[1..], won);
}

#[test]
fn a_swap_holds_until_that_bubble_is_thrown() {
    let mut round = Round::new(level(9, "RBG", "R B G"));
    assert_eq!(round.apply(Command::Swap), Ok(vec![Event::Swapped(hand(Blue, Red))]));
    let bomb = Command::Bomb(angle_to(&round, 0, 10));
    round.apply(bomb).unwrap();
    assert_eq!((round.hand(), round.throws_left()), (hand(Blue, Red), 8));
    assert_eq!(throw(&mut round, 0, 8), [Event::Loaded(hand(Red, Green))]);
    assert_eq!(round.board().get(cell(0, 8)), Some(Bubble::Plain(Blue)));
}

#[test]
fn the_hand_and_the_run_skip_colours_that_have_left() {
    let mut round = Round::new(level(9, "YRRRBRG", "R R . . B G"));
    assert_eq!(round.hand(), hand(Red, Red));
    assert_eq!(throw(&mut round, 1, 0)[1..], [Event::Loaded(hand(Blue, Green))]);
}

#[test]
fn changers_step_through_the_colours_on_the_board() {
    let mut round = Round::new(level(9, "RG", "R . 1 . G"));
    let changed = |colour| Event::Changed(vec![(cell(0, 2), Bubble::Changer(colour))]);
    assert_eq!(throw(&mut round, 0, 10)[0], changed(Green));
    assert_eq!(throw(&mut round, 0, 8)[0], changed(Red));
}

#[test]
fn extra_throws_are_offered_before_a_loss_but_not_for_ever() {
    let mut round = Round::new(level(1, "R", "R"));
    assert_eq!(throw(&mut round, 0, 10).last(), Some(&Event::ExtraThrowsOffered));
    assert_eq!(round.apply(Command::Throw(Angle::UP)), Err(Refusal::NoThrowsLeft));
    assert_eq!(round.clone().apply(Command::GiveUp), Ok(vec![Event::Ended(Outcome::Lost)]));
    for _ in 0..MAX_EXTRA_THROWS_USES {
        assert_eq!(round.apply(Command::ExtraThrows), Ok(vec![Event::ThrowsAdded(5)]));
    }
    assert_eq!(round.apply(Command::ExtraThrows), Err(Refusal::TooManyExtraThrows));
    while round.throws_left() > 0 {
        round.apply(Command::Rainbow(Angle::UP)).unwrap();
    }
    assert_eq!(round.outcome(), Some(Outcome::Lost));
}

#[test]
fn the_window_follows_the_lowest_bubble_and_nothing_lands_above_it() {
    let rows = "B\n".repeat(14) + "R\nR";
    let mut round = Round::new(level(9, "RB", &rows));
    assert_eq!(round.window(), Window { top_row: 4 });
    let before = round.clone();
    for (degrees, refusal) in
        [(0.0, Refusal::OutOfReach), (82.0, Refusal::OutOfReach), (-20.2, Refusal::UnknownAngle)]
    {
        assert_eq!(round.apply(Command::Throw(Angle::from_degrees(degrees))), Err(refusal));
    }
    assert_eq!(round, before);
    assert_eq!(throw(&mut round, 15, 1)[1], Event::Scrolled(Window { top_row: 2 }));
    assert_eq!(throw(&mut round.clone(), 14, 1).len(), 3, "a pop, spare throws and the end");
    let mut lowered = before;
    lowered.apply(Command::Swap).unwrap();
    assert_eq!(throw(&mut lowered, 16, 1)[0], Event::Scrolled(Window { top_row: 5 }));
}

/// What a view does: it knows the opening board and the events, and nothing else.
fn show(event: &Event, board: &mut Board, score: &mut Points) {
    match event {
        Event::Thrown { missile: Missile::Colour(colour), trajectory } => {
            board.put(trajectory.landing(), Bubble::Plain(*colour));
        }
        Event::Popped { hits, points, .. } => {
            assert!(hits.is_sorted_by_key(|hit| hit.wave));
            hits.iter().for_each(|hit| assert_eq!(board.take(hit.cell), Some(hit.bubble)));
            *score += *points;
        }
        Event::Fell { bubbles, points } => {
            bubbles.iter().for_each(|&(cell, bubble)| assert_eq!(board.take(cell), Some(bubble)));
            *score += *points;
        }
        Event::Thawed(bubbles) | Event::Changed(bubbles) => {
            bubbles.iter().for_each(|&(cell, bubble)| board.put(cell, bubble));
        }
        Event::SpareThrows { points, .. } => *score += *points,
        _ => {}
    }
}

#[test]
fn in_random_play_events_tell_the_whole_story_and_a_record_resumes_it() {
    for seed in 0..150 {
        let mut dice = Dice::new(seed, 1);
        let (mut shown, mut score) = (random_board(&mut dice), Points(0));
        let mut round = Round::new(level(25, "RBGGBR", &shown.to_text()));
        let mut bank_shots = 0;
        while round.outcome().is_none() {
            let target = *dice.pick(round.targets().all()).expect("some cell is always allowed");
            let command = match dice.below(12) {
                0..=2 if round.offers_extra_throws() => Command::ExtraThrows,
                _ if round.offers_extra_throws() => Command::GiveUp,
                0 => Command::Bomb(target.angle),
                1 => Command::Rainbow(target.angle),
                3..=5 => Command::Swap,
                _ => Command::Throw(target.angle),
            };
            let (events, before) = (round.apply(command).unwrap(), score);
            events.iter().for_each(|event| show(event, &mut shown, &mut score));
            bank_shots += u32::from(target.bounces && score > before);
            assert_eq!((&shown, score), (round.board(), round.score()), "seed {seed}");
            assert_eq!(shown.cut_off(), [], "seed {seed}");
            let Hand { current, next } = round.hand();
            assert!(shown.is_empty() || shown.has_colour(current) && shown.has_colour(next));
        }
        assert_eq!(round.tally().of(Goal::BankShots), bank_shots, "seed {seed}");
        assert_eq!(Round::resume(&round.record()), Ok(round), "seed {seed}");
    }
}
