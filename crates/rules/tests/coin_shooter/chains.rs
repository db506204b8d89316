//! What one shot knocks down.

use crate::{aim, cell, level_one};
use arcade_rules::coin_shooter::{Ball, Board, CANNON, Cause, Special, knock_down};
use arcade_rules::hex::{Cell, Colour, Trajectory};

const RED: Ball = Ball::Plain(Colour::Red);

/// Each link as its cause, bags, multiplier and points; and the board that is left.
fn shoot(text: &str, ball: Ball, target: Cell) -> (Vec<(Cause, usize, u32, u32)>, String) {
    let mut board: Board = text.parse().unwrap();
    let trajectory = Trajectory::trace(&board, CANNON, aim(&board, target));
    let links = knock_down(&mut board, ball, &trajectory, &level_one());
    (
        links
            .iter()
            .map(|link| (link.cause, link.bags.len(), link.multiplier_percent, link.points.0))
            .collect(),
        board.into(),
    )
}

#[test]
fn a_ball_that_meets_nothing_becomes_a_bag_in_the_top_row() {
    assert_eq!(shoot("B", RED, cell(0, 5)), (vec![], "B . . . . R".into()));
}

#[test]
fn two_of_a_colour_stay_and_three_fall() {
    assert_eq!(
        shoot("B B B B B R B", RED, cell(1, 5)),
        (vec![], "B B B B B R B\n. . . . . R".into())
    );
    assert_eq!(
        shoot("B B B B B R R", RED, cell(1, 5)),
        (vec![(Cause::Match, 3, 100, 30)], "B B B B B".into())
    );
}

#[test]
fn a_match_of_five_is_a_combo_and_of_ten_a_double_one() {
    let links = |text| shoot(text, RED, cell(1, 5)).0;
    assert_eq!(links("B B B B R R R"), [(Cause::Match, 4, 100, 40)]);
    assert_eq!(links("B B B R R R R"), [(Cause::Match, 5, 150, 75)]);
    assert_eq!(links("B R R R R R R R R"), [(Cause::Match, 9, 150, 135)]);
    assert_eq!(links("B R R R R R R R R R"), [(Cause::Match, 10, 200, 200)]);
}

#[test]
fn bags_that_are_cut_off_fall_and_score_as_a_later_link() {
    let board = "B . . . R R
                  . . . G* .
                 . . . Y";
    assert_eq!(
        shoot(board, RED, cell(1, 5)),
        (vec![(Cause::Match, 3, 100, 30), (Cause::CutOff, 2, 150, 30)], "B".into())
    );
}

#[test]
fn a_group_that_hangs_by_one_diagonal_neighbour_stays() {
    for (board, left) in [
        (". . B R R R\n. . G\n. . G", ". . B\n. . G\n. . G"),
        (
            ". . . . R R . . B\n. . . . . . . G\n. . . . . . . . G",
            ". . . . . . . . B\n. . . . . . . G\n. . . . . . . . G",
        ),
    ] {
        assert_eq!(shoot(board, RED, cell(1, 5)).1, left);
    }
}

#[test]
fn a_bomb_that_is_hit_by_any_colour_clears_two_bags_out() {
    let bomb = Cause::Special(Special::Bomb, cell(0, 5));
    assert_eq!(
        shoot("G G G G G B* G G G", RED, cell(1, 5)),
        (vec![(bomb, 6, 100, 110)], "G G G . . . . . G".into())
    );
}

#[test]
fn a_row_bag_that_is_hit_clears_its_row() {
    let board = "G G G G G G G G G G G
                  Y Y Y Y B- Y Y Y Y Y";
    let row = Cause::Special(Special::Row, cell(1, 4));
    let left = "G G G G G G G G G G G".into();
    assert_eq!(
        shoot(board, RED, cell(2, 5)),
        (vec![(row, 10, 100, 150), (Cause::CutOff, 1, 150, 15)], left)
    );
}

#[test]
fn a_chain_runs_in_order_with_a_rising_multiplier_and_scores_each_bag_once() {
    let board = "G G G G G G G G G G G
                  B B- Y R* R R Y Y Y Y
                 . . . . . . . . . . O";
    let (links, left) = shoot(board, RED, cell(2, 6));
    let expected = [
        (Cause::Match, 4, 100, 40),
        (Cause::Special(Special::Bomb, cell(1, 3)), 6, 150, 140),
        (Cause::Special(Special::Row, cell(1, 1)), 5, 200, 150),
        (Cause::CutOff, 1, 250, 25),
    ];
    assert_eq!((links, left.as_str()), (expected.into(), "G G . . . . G G G G G"));
}

#[test]
fn an_area_ball_clears_around_where_it_lands_and_leaves_no_bag() {
    let links = vec![(Cause::AreaBall(cell(1, 5)), 4, 100, 40)];
    assert_eq!(
        shoot("R G B Y R G B Y R", Ball::Area, cell(1, 5)),
        (links, "R G B Y . . . . R".into())
    );
}
