use super::{Board, Window};
use crate::hex::{Angle, Cell, Point, Trajectory};

/// How far from an allowed cell's centre a tap still means that cell.
pub const SNAP_DISTANCE: f64 = 1.0;
/// No point of the field is farther than this from the centre of the cell that it is in.
const CELL_REACH: f64 = 0.58;
const TENTHS_BETWEEN_ANGLES: i32 = 5;
const ANGLES_A_SIDE: i32 = 164;

/// The angles that can be thrown, from left to right: every half degree.
pub fn throw_angles() -> impl Iterator<Item = Angle> {
    (0..).map_while(nth_angle)
}

pub(super) fn nth_angle(index: i32) -> Option<Angle> {
    Angle::try_from((index - ANGLES_A_SIDE) * TENTHS_BETWEEN_ANGLES).ok()
}

/// The inverse of [`nth_angle`], if `angle` can be thrown.
pub(super) fn angle_index(angle: Angle) -> Option<i32> {
    let tenths = i32::from(angle);
    (tenths % TENTHS_BETWEEN_ANGLES == 0).then_some(tenths / TENTHS_BETWEEN_ANGLES + ANGLES_A_SIDE)
}

/// An allowed cell, and the throw that reaches it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub cell: Cell,
    pub angle: Angle,
    pub bounces: bool,
}

impl Target {
    /// Where `trajectory`, thrown at `angle`, lands, if the rules allow it.
    pub fn of(trajectory: &Trajectory, angle: Angle, window: Window) -> Option<Self> {
        let (cell, bounces) = (trajectory.landing(), trajectory.bounces().len());
        let target = Self { cell, angle, bounces: bounces == 1 };
        (bounces <= 1 && cell.row() >= window.top_row).then_some(target)
    }
}

/// Every allowed cell of a board. Find them once a throw, not once a frame.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Targets(Vec<Target>);

impl Targets {
    pub fn find(board: &Board) -> Self {
        let (window, mut trajectory) = (Window::of(board), Trajectory::default());
        let throws = throw_angles().filter_map(|angle| {
            trajectory.retrace(board, window.launcher(), angle);
            Target::of(&trajectory, angle, window)
        });
        Self::choose(&throws.collect::<Vec<_>>())
    }

    /// Keeps one of `throws`, given from left to right, for each cell: a direct one if there
    /// is one, from the middle of the widest fan, so that it does not seem to graze anything.
    pub fn choose(throws: &[Target]) -> Self {
        let (mut chosen, mut merits) = (Vec::<Target>::new(), Vec::new());
        for fan in throws.chunk_by(|a, b| a.cell == b.cell && a.bounces == b.bounces) {
            let target = fan[fan.len() / 2];
            let merit = (!target.bounces, fan.len());
            let place = chosen.partition_point(|other| key_order(other) < key_order(&target));
            if chosen.get(place).is_none_or(|other| other.cell != target.cell) {
                chosen.insert(place, target);
                merits.insert(place, merit);
            } else if merit > merits[place] {
                (chosen[place], merits[place]) = (target, merit);
            }
        }
        Self(chosen)
    }

    /// From left to right, and downwards within a column: the order for keys to step in.
    pub fn all(&self) -> &[Target] {
        &self.0
    }

    /// What a tap at `point` means: the nearest allowed cell that is near it, or is beside
    /// the bubble that was tapped.
    pub fn snap(&self, board: &Board, point: Point) -> Option<Target> {
        // Old browsers' wasm traps when not-a-number is cast to a cell.
        if point.x.is_nan() || point.y.is_nan() {
            return None;
        }
        let tapped = Cell::nearest(point);
        let on_bubble = board.get(tapped).is_some() && tapped.centre().distance(point) < CELL_REACH;
        let (mut nearest, mut least) = (None, f64::MAX);
        for &target in &self.0 {
            let distance = target.cell.centre().distance(point);
            let beside = on_bubble && target.cell.steps_to(tapped) == 1;
            if (beside || distance <= SNAP_DISTANCE) && distance < least {
                (nearest, least) = (Some(target), distance);
            }
        }
        nearest
    }
}

fn key_order(target: &Target) -> (u8, u8) {
    (target.cell.half_columns(), target.cell.row())
}
