use arcade_rules::hex::{COLUMNS, Cell, Colour};
use arcade_rules::trail::{Board, Bubble};

/// A board that is painted in bands, from the ceiling down.
pub struct Canvas {
    pub board: Board,
    pub palette: Vec<Colour>,
    /// The rows of pattern so far. A picture hangs below them, and elements leave it alone.
    pub rows: i32,
}

impl Canvas {
    pub fn new(palette: Vec<Colour>) -> Self {
        Self { board: Board::default(), palette, rows: 0 }
    }

    /// Adds a band. `shade_at` is asked as a [`super::motif::Painter`] is.
    pub fn paint(&mut self, rows: i32, shade_at: &dyn Fn(i32, i32) -> Option<i32>) {
        for row in 0..rows {
            for cell in Cell::in_row((self.rows + row) as u8) {
                if let Some(shade) = shade_at(across(cell), row) {
                    let index = shade.rem_euclid(self.palette.len() as i32) as usize;
                    self.board.put(cell, Bubble::Plain(self.palette[index]));
                }
            }
        }
        self.rows += rows;
    }

    /// Gives other colours to all that is more than `seam` half cells from the middle.
    pub fn recolour_sides(&mut self, seam: i32) {
        for cell in self.board.cells_where(&|cell| across(cell).abs() > seam) {
            let colour = self.board.get(cell).and_then(Bubble::colour);
            let shade = self.palette.iter().position(|&one| Some(one) == colour).unwrap_or(0);
            self.board.put(cell, Bubble::Plain(self.palette[(shade + 2) % self.palette.len()]));
        }
    }

    /// The board, less any scraps that hang from nothing, if the rules accept it.
    pub fn finish(mut self) -> Option<Board> {
        for cell in self.board.cut_off() {
            self.board.take(cell);
        }
        Board::from_text(&self.board.to_text()).ok()
    }
}

/// Half cells to the right of the field's middle, from -10 to 10.
pub fn across(cell: Cell) -> i32 {
    i32::from(cell.half_columns()) - i32::from(COLUMNS - 1)
}
