//! Allowed cells, and what a tap means.

use crate::scene::{board, cell, random_board};
use arcade_rules::Dice;
use arcade_rules::hex::{Cell, Point, Trajectory};
use arcade_rules::trail::{Board, Targets, Window, throw_angles};
use std::collections::BTreeMap;

/// Flies a ball in small steps, with none of the rules' geometry but the cells' centres.
/// Gives its cell and bounces, unless it bounces twice or lands above the window.
fn step_through(board: &Board, degrees: f64) -> Option<(Cell, bool)> {
    let top_row = board.pieces().map(|(cell, _)| cell.row()).max()?.saturating_sub(11);
    let row_height = 3f64.sqrt() / 2.0;
    let start_y = 14.05 + f64::from(top_row) * row_height;
    let (sine, cosine) = degrees.to_radians().sin_cos();
    // The walls are mirrors: fly straight, and fold the line back into the field.
    let place = |flown: f64| {
        let x = (5.0 + flown * sine).rem_euclid(20.0);
        Point::new(0.5 + x.min(20.0 - x), start_y - flown * cosine)
    };
    let cells_near = |point: Point| {
        let row = (point.y / row_height) as u8;
        (row.saturating_sub(2)..=row + 1).flat_map(Cell::in_row)
    };
    let room = |point: Point| {
        let bubbles = cells_near(point).filter(|&cell| board.get(cell).is_some());
        bubbles.map(|cell| cell.centre().distance(point) - 0.8).fold(point.y - 0.5, f64::min)
    };
    // A step is never longer than the room around the ball, so it cannot skip a graze.
    let mut flown = 0.0;
    while room(place(flown)) > 1e-10 {
        flown += room(place(flown)).min(0.4);
        if (flown * sine).abs() > 15.0 {
            return None;
        }
    }
    let distance = |cell: &Cell| cell.centre().distance(place(flown));
    let landing = cells_near(place(flown)).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    (landing.row() >= top_row).then_some((landing, (flown * sine).abs() > 5.0))
}

#[test]
fn allowed_cells_are_exactly_those_that_a_stepped_ball_reaches() {
    let (mut bounced, mut scrolled) = (0, 0);
    for seed in 0..60 {
        let board = random_board(&mut Dice::new(seed, 0));
        let mut only_by_bouncing = BTreeMap::new();
        // Straight up can stop exactly between two cells, where either answer is right.
        for angle in throw_angles().filter(|angle| angle.degrees() != 0.0) {
            if let Some((cell, bounces)) = step_through(&board, angle.degrees()) {
                *only_by_bouncing.entry(cell).or_insert(true) &= bounces;
            }
        }
        let window = Window::of(&board);
        let mut found = BTreeMap::new();
        for target in Targets::find(&board).all() {
            let path = Trajectory::trace(&board, window.launcher(), target.angle);
            assert_eq!(path.landing(), target.cell, "seed {seed}");
            assert_eq!(path.bounces().len(), usize::from(target.bounces), "seed {seed}");
            assert_eq!(board.get(target.cell), None, "seed {seed}");
            assert_eq!(found.insert(target.cell, target.bounces), None, "seed {seed}");
            if target.angle.degrees() == 0.0 {
                only_by_bouncing.insert(target.cell, false);
            } else {
                let stepped = step_through(&board, target.angle.degrees());
                assert_eq!(stepped, Some((target.cell, target.bounces)), "seed {seed}");
            }
            bounced += u32::from(target.bounces);
        }
        assert_eq!(found, only_by_bouncing, "seed {seed}\n{}", board.to_text());
        scrolled += u32::from(window.top_row > 0);
    }
    assert!(bounced > 20 && scrolled > 10, "the boards are too tame: {bounced}, {scrolled}");
}

#[test]
fn the_angles_are_every_half_degree() {
    let degrees: Vec<f64> = throw_angles().map(|angle| angle.degrees()).collect();
    assert_eq!((degrees.len(), degrees[0], degrees[1], degrees[328]), (329, -82.0, -81.5, 82.0));
}

#[test]
fn keys_step_from_left_to_right() {
    let targets = Targets::find(&random_board(&mut Dice::new(3, 0)));
    assert!(targets.all().len() > 5);
    assert!(targets.all().is_sorted_by_key(|target| target.cell.centre().x));
}

#[test]
fn a_tap_means_the_allowed_cell_near_it_or_beside_the_tapped_bubble() {
    let board = board(
        "R R R R R R R R R R R
          B B B B B B B B B B",
    );
    let targets = Targets::find(&board);
    let tap = |x, y| targets.snap(&board, Point::new(x, y)).map(|target| target.cell);
    assert_eq!(tap(3.6, 2.2), Some(cell(2, 3)), "on the cell");
    assert_eq!(tap(3.5, 3.1), Some(cell(2, 3)), "just under it");
    assert_eq!(tap(3.9, 0.95), Some(cell(2, 3)), "on the far side of a bubble beside it");
    assert_eq!(tap(3.5, 0.5), None, "on a buried bubble");
    assert_eq!(tap(3.5, 6.0), None, "in the open");
    assert_eq!(tap(f64::NAN, 2.2), None);
    assert_eq!(tap(f64::INFINITY, -1e300), None);
}
