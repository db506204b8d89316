//! The field's geometry, and the trajectory against an independent, stepped simulation.

use arcade_rules::Dice;
use arcade_rules::hex::{Angle, COLLISION_DISTANCE, Cell, Grid, Point, Trajectory};

const ORIGIN: Point = Point::new(5.5, 14.05);

fn cells(rows: u8) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(Cell::in_row)
}

/// A ragged board with holes, overhangs and pieces against both walls.
fn ragged(seed: u32) -> Grid<()> {
    let mut dice = Dice::new(seed, 0);
    let (rows, density) = (dice.below(14) as u8, 45 + dice.below(55));
    let mut grid = Grid::default();
    cells(rows).filter(|_| dice.chance(density)).for_each(|cell| grid.put(cell, ()));
    grid.cut_off().into_iter().for_each(|cell| _ = grid.take(cell));
    grid
}

/// Moves the ball a little at a time, with the platform's own trigonometry.
fn stepped_stop(grid: &Grid<()>, angle: Angle) -> Point {
    let (sine, cosine) = angle.degrees().to_radians().sin_cos();
    let centres: Vec<Point> = grid.pieces().map(|(cell, ())| cell.centre()).collect();
    let mut travelled = 0.0;
    loop {
        let unfolded = (ORIGIN.x - 0.5 + sine * travelled).rem_euclid(20.0);
        let at = Point::new(10.5 - (unfolded - 10.0).abs(), ORIGIN.y - cosine * travelled);
        let gaps = centres.iter().map(|centre| centre.distance(at) - COLLISION_DISTANCE);
        let gap = gaps.fold(at.y - 0.5, f64::min);
        if gap < 1e-9 {
            return at;
        }
        travelled += gap;
    }
}

#[test]
fn neighbours_are_exactly_the_cells_one_diameter_away() {
    for cell in cells(6) {
        let touching: Vec<Cell> = cells(7)
            .filter(|other| (other.centre().distance(cell.centre()) - 1.0).abs() < 1e-9)
            .collect();
        assert_eq!(cell.neighbours().collect::<Vec<_>>(), touching);
        assert_eq!(Cell::nearest(cell.centre()), cell);
    }
}

#[test]
fn steps_count_moves_between_neighbours() {
    for start in cells(9) {
        let mut reached = vec![start];
        for steps in 0..4 {
            assert_eq!(
                cells(14).filter(|cell| start.steps_to(*cell) <= steps).collect::<Vec<_>>(),
                reached
            );
            reached.extend(reached.clone().into_iter().flat_map(Cell::neighbours));
            reached.sort();
            reached.dedup();
        }
    }
}

#[test]
fn directions_agree_with_trigonometry() {
    for angle in Angle::all() {
        let (sine, cosine) = angle.degrees().to_radians().sin_cos();
        assert!(angle.direction().distance(Point::new(sine, -cosine)) < 1e-10, "{angle:?}");
    }
}

#[test]
fn any_number_of_degrees_gives_an_angle_within_the_limit() {
    let tenths = [f64::NAN, f64::INFINITY, -1e300, 82.04, -0.06]
        .map(|degrees| i32::from(Angle::from_degrees(degrees)));
    assert_eq!(tenths, [0, 820, -820, 820, -1]);
    assert!(Angle::try_from(821).is_err() && Angle::try_from(i32::MIN).is_err());
}

#[test]
fn a_ball_lands_in_an_empty_cell_beside_all_that_it_touched() {
    for seed in 0..60 {
        let grid = ragged(seed);
        for angle in Angle::all() {
            let trajectory = Trajectory::trace(&grid, ORIGIN, angle);
            let (landing, stop) = (trajectory.landing(), trajectory.stop());
            let overlapped = grid.cells_where(&|cell| cell.centre().distance(stop) < 1.0);
            let case = format!("seed {seed}, {angle:?}");
            assert_eq!(grid.get(landing), None, "{case}");
            assert!(landing.centre().distance(stop) < 0.58, "{case}");
            assert!(landing.row() == 0 || !overlapped.is_empty(), "{case}");
            assert_eq!(
                trajectory.touched(&grid).map(|(cell, ())| cell).collect::<Vec<_>>(),
                overlapped,
                "{case}"
            );
        }
    }
}

#[test]
fn the_swept_path_ends_where_a_stepped_ball_does() {
    for seed in 0..30 {
        let grid = ragged(seed);
        for angle in Angle::all().skip(seed as usize).step_by(13) {
            let trajectory = Trajectory::trace(&grid, ORIGIN, angle);
            assert!(
                trajectory.stop().distance(stepped_stop(&grid, angle)) < 1e-4,
                "seed {seed}, {angle:?}"
            );
            assert!(trajectory.point_at(trajectory.length()).distance(trajectory.stop()) < 1e-9);
        }
    }
}

#[test]
fn the_flattest_shot_reaches_the_top_of_an_empty_field_in_ten_bounces() {
    let trajectory = Trajectory::trace(&Grid::<()>::default(), ORIGIN, Angle::LIMIT);
    assert_eq!((trajectory.bounces().len(), trajectory.landing().row()), (10, 0));
    assert!(trajectory.bounces().iter().all(|bounce| ((bounce.x - 5.5).abs() - 5.0).abs() < 1e-9));
}
