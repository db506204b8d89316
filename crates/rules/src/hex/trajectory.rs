use super::{Angle, COLUMNS, Cell, Grid, Point, ROW_HEIGHT};

/// How near two centres come before the pieces collide. It is under one
/// diameter, so that gaps can be threaded.
pub const COLLISION_DISTANCE: f64 = 0.8;

const RADIUS: f64 = 0.5;

/// Where a shot goes. The guide, the shot and the bots all use this one answer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trajectory {
    origin: Point,
    bounces: Vec<Point>,
    stop: Point,
}

impl Trajectory {
    /// Sweeps a ball from `origin`, off the walls, to the first piece or the top.
    pub fn trace<T: Copy>(grid: &Grid<T>, origin: Point, angle: Angle) -> Self {
        let mut trajectory = Self::default();
        trajectory.retrace(grid, origin, angle);
        trajectory
    }

    /// [`Self::trace`], reusing this trajectory's memory.
    pub fn retrace<T: Copy>(&mut self, grid: &Grid<T>, origin: Point, angle: Angle) {
        self.origin = origin;
        self.bounces.clear();
        let (mut from, mut direction) = (origin, angle.direction());
        loop {
            let wall = if direction.x < 0.0 { RADIUS } else { f64::from(COLUMNS) - RADIUS };
            let to_wall = if direction.x == 0.0 { f64::MAX } else { (wall - from.x) / direction.x };
            let to_top = (RADIUS - from.y) / direction.y;
            let free = free_run(grid, from, direction, to_wall.min(to_top));
            from = from + direction * free;
            if free < to_wall {
                self.stop = from;
                return;
            }
            self.bounces.push(from);
            direction.x = -direction.x;
        }
    }

    /// Where the ball's centre is when it first touches something.
    pub fn stop(&self) -> Point {
        self.stop
    }

    /// The cell that the ball settles in.
    ///
    /// The nearest cell is at most 0.58 from the stop, and every piece at least
    /// 0.8, so it is empty. It is within 1.38 of the piece that was touched, and
    /// cells that are not neighbours are 1.73 apart, so it is never in mid-air.
    pub fn landing(&self) -> Cell {
        Cell::nearest(self.stop)
    }

    /// The pieces that the ball overlaps where it stops.
    pub fn touched<T: Copy>(&self, grid: &Grid<T>) -> impl Iterator<Item = (Cell, T)> {
        let beside = self.landing().neighbours();
        let overlapped = beside.filter(|cell| cell.centre().distance(self.stop) < 2.0 * RADIUS);
        overlapped.filter_map(|cell| Some((cell, grid.get(cell)?)))
    }

    pub fn bounces(&self) -> &[Point] {
        &self.bounces
    }

    /// The straight parts, each as its two ends.
    pub fn legs(&self) -> impl Iterator<Item = (Point, Point)> {
        let ends = self.bounces.iter().chain([&self.stop]);
        ends.scan(self.origin, |from, &to| Some((std::mem::replace(from, to), to)))
    }

    pub fn length(&self) -> f64 {
        self.legs().map(|(from, to)| from.distance(to)).sum()
    }

    /// Where the ball is after travelling `distance`.
    pub fn point_at(&self, mut distance: f64) -> Point {
        for (from, to) in self.legs() {
            let length = from.distance(to);
            if distance < length {
                return from.towards(to, distance / length);
            }
            distance -= length;
        }
        self.stop
    }
}

/// How far a ball goes in a straight line before it meets a piece, up to `limit`.
fn free_run<T: Copy>(grid: &Grid<T>, from: Point, direction: Point, mut limit: f64) -> f64 {
    let rows = grid.lowest_row().map_or(0, |row| i32::from(row) + 1);
    for row in (0..rows).rev() {
        let y = f64::from(row) * ROW_HEIGHT + RADIUS;
        let enters = (y + COLLISION_DISTANCE - from.y) / direction.y;
        let leaves = (y - COLLISION_DISTANCE - from.y) / direction.y;
        if enters > limit {
            break;
        }
        if leaves < 0.0 {
            continue;
        }
        // Only the cells near the stretch of the line that crosses this row.
        let [a, b] = [enters.max(0.0), leaves.min(limit)].map(|run| from.x + direction.x * run);
        for column in (a.min(b) as i32 - 1)..=(a.max(b) as i32 + 1) {
            let Some(cell) = Cell::new(row, column).filter(|&cell| grid.get(cell).is_some()) else {
                continue;
            };
            let offset = cell.centre() - from;
            let along = offset.dot(direction);
            let depth =
                COLLISION_DISTANCE * COLLISION_DISTANCE - offset.dot(offset) + along * along;
            if along > 0.0 && depth >= 0.0 {
                limit = limit.min((along - depth.sqrt()).max(0.0));
            }
        }
    }
    limit
}
