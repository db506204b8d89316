//! The first rows of a file, as each delimiter would split them.

use super::rows::{Row, Rows};

const DELIMITERS: [u8; 4] = [b'|', b',', b';', b'\t'];
const SAMPLE_ROWS: usize = 100;

pub struct Sample {
    pub delimiter: u8,
    pub rows: Vec<Row>,
}

impl Sample {
    /// One for each delimiter, with the likeliest first.
    pub fn all(start: &[u8]) -> [Self; 4] {
        let mut samples = DELIMITERS.map(|delimiter| {
            // A fault may be the wrong delimiter's. With the right one it is met again later.
            let rows = Rows::new(start, delimiter).map_while(Result::ok);
            Self { delimiter, rows: rows.take(SAMPLE_ROWS).collect() }
        });
        samples.sort_by_cached_key(Self::fit);
        samples.reverse();
        samples
    }

    /// The rows that its delimiter parts, and then the cells that it leaves whole.
    fn fit(&self) -> (usize, usize) {
        let is_whole = |cell: &&String| !cell.bytes().any(|byte| DELIMITERS.contains(&byte));
        let parted = self.rows.iter().filter(|row| row.cells.len() > 1).count();
        (parted, self.rows.iter().flat_map(|row| &row.cells).filter(is_whole).count())
    }
}
