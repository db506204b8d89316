//! What the procedural families share.

use arcade_rules::Dice;

/// Gives the shade at `x` half cells from the middle of `row`, or nothing for an empty cell.
/// Shades wrap round the palette, so areas that touch should differ by one, two or three.
pub type Painter = fn(&Motif, i32, i32) -> Option<i32>;

/// What makes one member of a family differ from another.
pub struct Motif {
    pub rows: i32,
    /// 0 or 1: small or large tiles.
    pub size: i32,
    /// 0, 1 or 2, which each family reads in its own way.
    pub style: i32,
}

impl Motif {
    pub fn roll(rows: i32, dice: &mut Dice) -> Self {
        Self { rows, size: dice.below(2) as i32, style: dice.below(3) as i32 }
    }
}

/// The steps between two cells that are `x` half cells and `rows` rows apart.
pub fn steps(x: i32, rows: i32) -> i32 {
    rows.abs() + (x.abs() - rows.abs()).max(0) / 2
}

/// Rises from 0 to `peak`, falls back, and repeats.
pub fn zigzag(position: i32, peak: i32) -> i32 {
    peak - (position.rem_euclid(2 * peak) - peak).abs()
}

/// Which diagonal a cell is on, in each of the two directions. The larger comes first, so
/// the answer is the same on both sides of the middle.
pub fn diagonals(x: i32, row: i32) -> (i32, i32) {
    ((row + x.abs()) / 2, (row - x.abs()) / 2)
}
