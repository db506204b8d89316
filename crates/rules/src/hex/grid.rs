use super::Cell;

/// The pieces that hang in the field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    /// Ends at the last piece, so that equal boards compare equal.
    slots: Vec<Option<T>>,
}

impl<T> Default for Grid<T> {
    fn default() -> Self {
        Self { slots: Vec::new() }
    }
}

impl<T: Copy> FromIterator<(Cell, T)> for Grid<T> {
    fn from_iter<I: IntoIterator<Item = (Cell, T)>>(pieces: I) -> Self {
        let mut grid = Self::default();
        pieces.into_iter().for_each(|(cell, piece)| grid.put(cell, piece));
        grid
    }
}

impl<T: Copy> Grid<T> {
    pub fn get(&self, cell: Cell) -> Option<T> {
        self.slots.get(cell.index()).copied().flatten()
    }

    pub fn put(&mut self, cell: Cell, piece: T) {
        if self.slots.len() <= cell.index() {
            self.slots.resize(cell.index() + 1, None);
        }
        self.slots[cell.index()] = Some(piece);
    }

    pub fn take(&mut self, cell: Cell) -> Option<T> {
        let piece = self.slots.get_mut(cell.index())?.take();
        while self.slots.last().is_some_and(Option::is_none) {
            self.slots.pop();
        }
        piece
    }

    pub fn is_empty(&self) -> bool {
        self.slots.is_empty()
    }

    /// Every piece, in reading order.
    pub fn pieces(&self) -> impl Iterator<Item = (Cell, T)> {
        let slots = self.slots.iter().enumerate();
        slots.filter_map(|(index, slot)| slot.map(|piece| (Cell::from_index(index), piece)))
    }

    pub fn lowest_row(&self) -> Option<u8> {
        Some(Cell::from_index(self.slots.len().checked_sub(1)?).row())
    }

    /// The pieces that pass `belongs` and are joined, through such pieces, to
    /// one of `starts`. The nearest come first.
    pub fn cluster(&self, starts: &[Cell], belongs: &dyn Fn(T) -> bool) -> Vec<Cell> {
        let mut seen = vec![false; self.slots.len()];
        let mut found = Vec::new();
        let mut visit = |cell: Cell, found: &mut Vec<Cell>| {
            if self.get(cell).is_some_and(belongs) && !seen[cell.index()] {
                seen[cell.index()] = true;
                found.push(cell);
            }
        };
        starts.iter().for_each(|&cell| visit(cell, &mut found));
        let mut next = 0;
        while let Some(&cell) = found.get(next) {
            cell.neighbours().for_each(|neighbour| visit(neighbour, &mut found));
            next += 1;
        }
        found
    }

    /// The pieces that nothing joins to the top row.
    pub fn cut_off(&self) -> Vec<Cell> {
        let top: Vec<Cell> = Cell::in_row(0).collect();
        let mut loose = self.clone();
        for cell in self.cluster(&top, &|_| true) {
            loose.slots[cell.index()] = None;
        }
        loose.cells_where(&|_| true)
    }

    /// A line a row: each piece's `symbol`, or `.` for an empty cell, with spaces between.
    pub(crate) fn to_rows(&self, symbol: impl Fn(T) -> char) -> String {
        let mut text = String::new();
        for row in 0..self.lowest_row().map_or(0, |lowest| lowest + 1) {
            for cell in Cell::in_row(row) {
                if cell.column() > 0 || row % 2 == 1 {
                    text.push(' ');
                }
                text.push(self.get(cell).map_or('.', &symbol));
            }
            text.push('\n');
        }
        text
    }

    /// The occupied cells that pass `test`, in reading order.
    pub fn cells_where(&self, test: &dyn Fn(Cell) -> bool) -> Vec<Cell> {
        self.pieces().map(|(cell, _)| cell).filter(|&cell| test(cell)).collect()
    }
}
