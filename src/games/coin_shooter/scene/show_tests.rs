use super::super::cue::RECOLOUR_MS;
use super::*;
use arcade_rules::coin_shooter::{Command, Record, Settings};

fn show_of(round: &Round) -> Show {
    let mut show = Show::new();
    show.reset(round);
    show
}

fn falling(show: &Show) -> usize {
    show.effects.iter().filter(|effect| matches!(effect.kind, Kind::Falling { .. })).count()
}

fn scene(board: &str, seed: u32) -> Round {
    let record = Record::deal(String::new(), 1, Settings::default().level(1), seed);
    Round::replay(Record { board: board.parse().unwrap(), ..record }).unwrap()
}

/// Fires each shot as soon as the show allows, and returns the sounds in order.
/// A frame with no length sleeps for as long as the show asks.
fn watch_round(seed: u32, frame_ms: &dyn Fn(u32) -> Option<f64>) -> Vec<(&'static [Note], f32)> {
    let mut settings = Settings::default().level(1);
    (settings.clump_size_tenths, settings.special_bag_percent, settings.rows) =
        (60, 12, 3 + seed % 7);
    let mut round = Round::deal(String::new(), 1, settings, seed);
    let (mut show, mut dice, mut frame) = (show_of(&round), Dice::new(seed, 1), 0);
    while round.outcome().is_none() {
        assert!(show.is_ready());
        assert_eq!((show.loaded, show.next), (Some(round.loaded_ball()), Some(round.next_ball())));
        let command = if round.offers_shuffle() {
            Command::Shuffle
        } else {
            Command::Shoot(Angle::from_degrees(dice.fraction() * 150.0 - 75.0))
        };
        show.play(&round.apply(command).unwrap(), &settings);
        while show.shown.is_busy {
            frame += 1;
            show.advance(frame_ms(frame).unwrap_or_else(|| show.sleep_ms().unwrap() + 0.5));
            assert!(falling(&show) <= MOST_FALLING);
        }
        assert_eq!((&show.board, show.shown), (round.board(), Shown::of(&round)));
    }
    show.advance(5000.0);
    assert!(!show.is_ready() && show.sleep_ms().is_none(), "the canvas comes to rest");
    show.sounds
}

#[test]
fn the_show_ends_where_the_rules_did_at_any_frame_rate_and_after_a_stall() {
    for seed in 0..25 {
        let at_sixty = watch_round(seed, &|_| Some(1000.0 / 60.0));
        assert_eq!(watch_round(seed, &|_| Some(1000.0 / 15.0)), at_sixty);
        assert_eq!(watch_round(seed, &|_| Some(1000.0 / 240.0)), at_sixty);
        assert_eq!(watch_round(seed, &|_| None), at_sixty);
        assert_eq!(
            watch_round(seed, &|frame| Some(if frame % 17 == 0 { 1000.0 } else { 16.0 })),
            at_sixty
        );
    }
}

#[test]
fn ten_bags_fall_the_popup_counts_them_all_and_points_wait_for_the_ball() {
    let mut round = scene("R R R R R R R R R R R\nR R R R R R R R R R", 0);
    let mut show = show_of(&round);
    show.play(&round.apply(Command::Shoot(Angle::UP)).unwrap(), round.settings());
    show.advance(500.0);
    assert_eq!((show.shown.score, show.shown.shots, show.flight.is_some()), (Points(0), 29, true));
    show.advance(60.0);
    assert_eq!((falling(&show), show.shown.score), (10, Points(440)));
    let total = Caption::Total { bags: 22, points: Points(440) };
    assert!(
        show.effects
            .iter()
            .any(|effect| matches!(&effect.kind, Kind::Popup { caption, .. } if *caption == total))
    );
}

#[test]
fn a_recoloured_ball_is_seen_in_its_new_colour_before_it_can_be_fired() {
    let red = Ball::Plain(arcade_rules::hex::Colour::Red);
    let mut rounds = (0..100).map(|seed| scene("B . . . . R R", seed));
    let mut round =
        rounds.find(|round| round.loaded_ball() == red && round.next_ball() == red).unwrap();
    let mut show = show_of(&round);
    show.play(&round.apply(Command::Shoot(Angle::UP)).unwrap(), round.settings());
    while show.loaded == Some(red) {
        show.advance(1.0);
    }
    show.advance(RECOLOUR_MS - 2.0);
    assert!(!show.is_ready());
    show.advance(2.0);
    assert!(show.is_ready());
}
