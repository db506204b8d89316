use super::Point;

/// Cells in a long row, which is also the field's width.
pub const COLUMNS: u8 = 11;
/// The distance between two rows' centres: √3 / 2.
pub const ROW_HEIGHT: f64 = 0.866_025_403_784_438_6;

/// A place inside the field. Rows count from the top; even rows have eleven
/// cells, and odd rows have ten, shifted by half a cell.
///
/// ```
/// use arcade_rules::hex::Cell;
///
/// assert_eq!(Cell::new(0, 0).unwrap().neighbours().count(), 2);
/// assert_eq!(Cell::new(1, 10), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    pub fn new(row: i32, column: i32) -> Option<Self> {
        let (row, column) = (u8::try_from(row).ok()?, u8::try_from(column).ok()?);
        (column < row_length(row)).then_some(Self { row, column })
    }

    /// The cells of one row, from left to right.
    pub fn in_row(row: u8) -> impl Iterator<Item = Self> {
        (0..row_length(row)).map(move |column| Self { row, column })
    }

    /// The cell whose centre is nearest to `point`.
    pub fn nearest(point: Point) -> Self {
        let above = ((point.y - 0.5) / ROW_HEIGHT).clamp(0.0, 254.0) as u8;
        let [upper, lower] = [above, above + 1].map(|row| {
            let last = f64::from(row_length(row) - 1);
            Self { row, column: (point.x - row_shift(row)).clamp(0.0, last) as u8 }
        });
        if upper.centre().distance(point) <= lower.centre().distance(point) { upper } else { lower }
    }

    pub fn row(self) -> u8 {
        self.row
    }

    pub fn column(self) -> u8 {
        self.column
    }

    /// How many half cells it is from the left wall.
    pub fn half_columns(self) -> u8 {
        self.column * 2 + self.row % 2
    }

    pub fn centre(self) -> Point {
        Point::new(
            f64::from(self.column) + 0.5 + row_shift(self.row),
            f64::from(self.row) * ROW_HEIGHT + 0.5,
        )
    }

    /// The cells that touch this one: six, less any outside the field.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        let (row, column) = (i32::from(self.row), i32::from(self.column));
        let left = column - 1 + row % 2;
        [
            (row - 1, left),
            (row - 1, left + 1),
            (row, column - 1),
            (row, column + 1),
            (row + 1, left),
            (row + 1, left + 1),
        ]
        .into_iter()
        .filter_map(|(row, column)| Self::new(row, column))
    }

    /// The cell that is as far from the other wall.
    pub fn mirrored(self) -> Self {
        Self { row: self.row, column: row_length(self.row) - 1 - self.column }
    }

    /// The fewest moves between neighbours from here to `other`.
    pub fn steps_to(self, other: Self) -> u32 {
        let down = u32::from(self.row.abs_diff(other.row));
        let across = u32::from(self.half_columns().abs_diff(other.half_columns()));
        down + across.saturating_sub(down) / 2
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.row) * usize::from(COLUMNS) + usize::from(self.column)
    }

    /// The inverse of [`Self::index`], for an index that it gave.
    pub(super) fn from_index(index: usize) -> Self {
        let columns = usize::from(COLUMNS);
        Self { row: (index / columns) as u8, column: (index % columns) as u8 }
    }
}

fn row_length(row: u8) -> u8 {
    COLUMNS - row % 2
}

fn row_shift(row: u8) -> f64 {
    f64::from(row % 2) / 2.0
}
