//! What lands, pops, falls and thaws.

use crate::scene::{board, cell};
use arcade_rules::Points;
use arcade_rules::hex::Colour::{Blue, Green, Red};
use arcade_rules::trail::{Bubble, Cause, Event, Hit, Missile, land};

fn bubble(symbol: char) -> Bubble {
    Bubble::from_symbol(symbol as u8).unwrap()
}

/// Each hit is a row, a column, a symbol and a wave.
fn popped(cause: Cause, origin: (i32, i32), hits: &[(i32, i32, char, u32)], points: u32) -> Event {
    let hits = hits.iter().map(|&(row, column, symbol, wave)| Hit {
        cell: cell(row, column),
        bubble: bubble(symbol),
        wave,
    });
    let origin = cell(origin.0, origin.1);
    Event::Popped { cause, origin, hits: hits.collect(), points: Points(points) }
}

#[test]
fn two_of_a_colour_stay() {
    let mut scene = board("R B");
    assert_eq!(land(&mut scene, Missile::Colour(Red), cell(1, 0)), []);
    assert_eq!(scene, board("R B\nR"));
}

#[test]
fn a_pop_spreads_along_its_group_and_then_the_loose_fall() {
    let mut scene = board(
        "R R R G
          R . R
         B . . #",
    );
    let hits = [
        (2, 2, 'R', 0),
        (1, 2, 'R', 1),
        (0, 2, 'R', 2),
        (0, 1, 'R', 3),
        (0, 0, 'R', 4),
        (1, 0, 'R', 4),
    ];
    let bubbles = vec![(cell(2, 0), bubble('B')), (cell(2, 3), Bubble::Stone)];
    assert_eq!(
        land(&mut scene, Missile::Colour(Red), cell(2, 2)),
        [popped(Cause::Match, (2, 2), &hits, 60), Event::Fell { bubbles, points: Points(40) }]
    );
    assert_eq!(scene, board(". . . G"));
}

#[test]
fn ice_matches_nothing_until_a_neighbour_pops() {
    let mut scene = board("r r r B B");
    assert_eq!(land(&mut scene, Missile::Colour(Red), cell(1, 0)), []);
    assert_eq!(
        land(&mut scene, Missile::Colour(Blue), cell(1, 3)),
        [
            popped(Cause::Match, (1, 3), &[(1, 3, 'B', 0), (0, 3, 'B', 1), (0, 4, 'B', 1)], 30),
            Event::Thawed(vec![(cell(0, 2), bubble('R'))]),
        ]
    );
    assert_eq!(scene, board("r r R\nR"));
}

#[test]
fn a_changer_matches_as_the_colour_it_shows() {
    let mut scene = board("1 R B");
    let hits = [(1, 0, 'R', 0), (0, 0, '1', 1), (0, 1, 'R', 1)];
    assert_eq!(
        land(&mut scene, Missile::Colour(Red), cell(1, 0)),
        [popped(Cause::Match, (1, 0), &hits, 30)]
    );
}

#[test]
fn a_throw_beside_a_bomb_sets_it_off_and_the_blast_sets_off_lightning() {
    let mut scene = board(
        "R R . . . . B
          = # . . . B
         R
          *",
    );
    let blast = [(3, 0, '*', 0), (2, 0, 'R', 1), (4, 0, 'G', 1), (1, 0, '=', 2), (1, 1, '#', 2)];
    assert_eq!(
        land(&mut scene, Missile::Colour(Green), cell(4, 0)),
        [
            popped(Cause::Bomb, (3, 0), &blast, 50),
            popped(Cause::Lightning, (1, 0), &[(1, 5, 'B', 5)], 10),
        ]
    );
    assert_eq!(scene, board("R R . . . . B"));
}

#[test]
fn a_thrown_bomb_clears_two_steps_around_it() {
    let mut scene = board("R b G Y B");
    let blast = [(0, 0, 'R', 1), (0, 1, 'b', 1), (0, 2, 'G', 2)];
    assert_eq!(
        land(&mut scene, Missile::Bomb, cell(1, 0)),
        [popped(Cause::Bomb, (1, 0), &blast, 30)]
    );
    assert_eq!(scene, board(". . . Y B"));
}

#[test]
fn a_rainbow_pops_every_group_that_it_touches() {
    let mut scene = board("R B B G B");
    let hits = [(0, 0, 'R', 1), (0, 1, 'B', 1), (0, 2, 'B', 2)];
    assert_eq!(
        land(&mut scene, Missile::Rainbow, cell(1, 0)),
        [popped(Cause::Rainbow, (1, 0), &hits, 30)]
    );
    assert_eq!(scene, board(". . . G B"));
}
