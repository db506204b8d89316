use super::super::steps::RECOLOUR_MS;
use super::*;
use crate::platform::audio::Note;
use crate::render::board::Actor::Picture;
use arcade_rules::coin_shooter::{Command, Record, Settings};
use arcade_rules::{Dice, Rules};
use std::cell::RefCell;

/// Returns what its popups say.
fn play(show: &mut Show, round: &mut Round, command: Command) -> Vec<Caption> {
    let (events, captions) = (round.apply(command).unwrap(), RefCell::new(Vec::new()));
    show.play(round, &events, &|caption| {
        captions.borrow_mut().push(caption);
        String::new()
    });
    captions.take()
}

fn pictures(show: &Show, depth: Depth) -> usize {
    show.board
        .timeline
        .poses()
        .filter(|(actor, _)| matches!(actor, Picture(own, _) if *own == depth))
        .count()
}

fn scene(board: &str, seed: u32) -> Round {
    let record = Record::deal(String::new(), 1, Settings::default().level(1), seed);
    Round::replay(Record { board: board.parse().unwrap(), ..record }).unwrap()
}

/// Fires each shot as soon as the show allows, and returns the sounds in order.
fn watch_round(seed: u32, frame_ms: &dyn Fn(u32) -> f64) -> Vec<(&'static [Note], f32)> {
    let mut settings = Settings::default().level(1);
    (settings.clump_size_tenths, settings.special_bag_percent, settings.rows) =
        (60, 12, 3 + seed % 7);
    let mut round = Round::deal(String::new(), 1, settings, seed);
    let (mut show, mut dice, mut frame) = (Show::of(Some(&round)), Dice::new(seed, 1), 0);
    while round.outcome().is_none() {
        assert!(show.is_ready());
        assert_eq!((show.loaded, show.next), (Some(round.loaded_ball()), Some(round.next_ball())));
        let command = if round.offers_shuffle() {
            Command::Shuffle
        } else {
            Command::Shoot(Angle::from_degrees(dice.fraction() * 150.0 - 75.0))
        };
        play(&mut show, &mut round, command);
        while show.shown.is_busy {
            frame += 1;
            show.advance(frame_ms(frame));
            assert!(pictures(&show, Depth::Falling) <= MOST_FALLING);
        }
        let history = Round::read_record(round.to_record()).unwrap();
        let jumped = Show::of(Some(&history.replay_to(usize::MAX).unwrap()));
        assert_eq!(
            (&show.board.pieces, show.shown, show.loaded),
            (&jumped.board.pieces, jumped.shown, jumped.loaded)
        );
    }
    show.advance(5000.0);
    assert!(!show.is_ready() && show.board.timeline.is_idle(), "the canvas comes to rest");
    show.board.sounds
}

#[test]
fn playing_ends_where_a_jump_would_at_any_frame_rate_and_after_a_stall() {
    for seed in 0..25 {
        let at_sixty = watch_round(seed, &|_| 1000.0 / 60.0);
        assert_eq!(watch_round(seed, &|_| 1000.0 / 15.0), at_sixty);
        assert_eq!(watch_round(seed, &|_| 1000.0 / 240.0), at_sixty);
        assert_eq!(
            watch_round(seed, &|frame| if frame % 17 == 0 { 1000.0 } else { 16.0 }),
            at_sixty
        );
    }
}

#[test]
fn ten_bags_fall_the_popup_counts_them_all_and_points_wait_for_the_ball() {
    let mut round = scene("R R R R R R R R R R R\nR R R R R R R R R R", 0);
    let mut show = Show::of(Some(&round));
    let captions = play(&mut show, &mut round, Command::Shoot(Angle::UP));
    show.advance(500.0);
    assert_eq!(
        (show.shown.score, show.shown.shots, pictures(&show, Depth::Flight)),
        (Points(0), 29, 1)
    );
    show.advance(60.0);
    assert_eq!((pictures(&show, Depth::Falling), show.shown.score), (10, Points(440)));
    let total = Caption::Total { bags: 22, points: Points(440) };
    assert!(captions.contains(&total) && pictures(&show, Depth::Popups) == captions.len());
}

#[test]
fn a_recoloured_ball_is_seen_in_its_new_colour_before_it_can_be_fired() {
    let red = Ball::Plain(arcade_rules::hex::Colour::Red);
    let mut rounds = (0..100).map(|seed| scene("B . . . . R R", seed));
    let mut round =
        rounds.find(|round| round.loaded_ball() == red && round.next_ball() == red).unwrap();
    let mut show = Show::of(Some(&round));
    play(&mut show, &mut round, Command::Shoot(Angle::UP));
    while show.loaded == Some(red) {
        show.advance(1.0);
    }
    // Its colour changes once it has shrunk away.
    show.advance(RECOLOUR_MS * 0.7 - 2.0);
    assert!(!show.is_ready());
    show.advance(2.0);
    assert!(show.is_ready());
}
