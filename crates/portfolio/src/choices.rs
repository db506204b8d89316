//! How a table is to be read: guessed at first, and the player's to change.

use crate::field::{Field, MONTHLY, YEARLY};
use crate::money::Amount;
use crate::table::Table;
use crate::words::has;
use crate::{date, health};

/// The fields that a row's amount is multiplied or divided by.
const FACTORS: [Field; 3] = [Field::Interval, Field::IntervalCount, Field::Quantity];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    columns: [Option<usize>; Field::ALL.len()],
    /// Or else yearly.
    pub is_monthly: bool,
    /// `None` if health is not a bare number.
    pub health_out_of: Option<u32>,
    /// The player's answers to the [`Question`]s.
    pub is_day_first: Option<bool>,
    pub has_decimal_comma: Option<bool>,
}

/// Something that the file leaves in doubt, with a cell that shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    DayOrMonthFirst(String),
    DecimalMark(String),
}

impl Choices {
    pub fn guess(table: &Table) -> Self {
        let mut choices = Self::default();
        for field in Field::ALL.into_iter().filter(|field| !FACTORS.contains(field)) {
            choices.take(table, field, choices.column_by_name(table, field));
        }
        choices.guess_by_content(table);
        choices
    }

    fn column_by_name(&self, table: &Table, field: Field) -> Option<usize> {
        // A list of ids may be all that there is for names.
        let is_free = |column: &usize| field == Field::Id || !self.columns.contains(&Some(*column));
        // Of `Renewal term` and `Renewal date`, the one that holds dates is taken.
        let ranked = (0..table.headers().len()).filter(is_free).filter_map(|column| {
            let rank = field.rank(&table.headers()[column])?;
            Some((rank, field == Field::Renewal && !mostly(table, column, is_date), column))
        });
        let fitting = ranked.filter(|&(.., column)| mostly(table, column, |cell| field.fits(cell)));
        fitting.min().map(|(.., column)| column)
    }

    /// An amount that is already a customer's total is not multiplied again.
    fn guess_factors(&mut self, table: &Table, revenue: &str) {
        let is_total =
            [MONTHLY, YEARLY, "total|revenue|contract"].iter().any(|words| has(revenue, words));
        for field in FACTORS {
            self.columns[field as usize] = None;
            let applies = field == Field::Interval
                || self.column(Field::Interval).is_some()
                || field == Field::Quantity && has(revenue, "price|unit");
            self.columns[field as usize] =
                self.column_by_name(table, field).filter(|_| applies && !is_total);
        }
    }

    /// For rows that were pasted with no header, or whose header is in another language.
    fn guess_by_content(&mut self, table: &Table) {
        type Test = fn(&str) -> bool;
        let tests: [(Field, Test); 4] = [
            (Field::Name, |cell| {
                cell.contains(char::is_alphabetic) && !Field::Revenue.fits(cell) && !is_date(cell)
            }),
            (Field::Revenue, |cell| Field::Revenue.fits(cell)),
            (Field::Renewal, is_date),
            (Field::Health, |cell| {
                health::Score::of(cell).and_then(|score| score.hundredths(100, false)).is_some()
            }),
        ];
        let has_header = table.headers().iter().any(|header| !header.is_empty());
        for (field, fits) in tests.into_iter().take(if has_header { 2 } else { 4 }) {
            let is_free = |column: &usize| {
                !self.columns.contains(&Some(*column))
                    && !has(&table.headers()[*column], "id|phone|zip|postal|employees")
            };
            let mut columns = (0..table.headers().len())
                .filter(is_free)
                .filter(|&column| mostly(table, column, fits));
            let size = |&column: &usize| {
                table
                    .sample(column)
                    .filter_map(|cell| Amount::of(cell)?.value(false))
                    .sum::<f64>()
                    .clamp(0.0, 1e18) as u64
            };
            let column =
                if field == Field::Revenue { columns.max_by_key(size) } else { columns.next() };
            if self.column(field).is_none() {
                self.take(table, field, column);
            }
        }
    }

    pub fn column(&self, field: Field) -> Option<usize> {
        self.columns[field as usize]
    }

    /// Takes `column` for `field`, and guesses anew what goes with it.
    pub fn take(&mut self, table: &Table, field: Field, column: Option<usize>) {
        self.columns[field as usize] = column;
        let header = column.map_or("", |column| &table.headers()[column]);
        match field {
            Field::Revenue => {
                (self.is_monthly, self.has_decimal_comma) =
                    (has(header, MONTHLY) && !has(header, YEARLY), None);
                self.guess_factors(table, header);
            }
            Field::Health => {
                // Scores out of 5 look like low ones out of 10, unless the header says so.
                let scale = column.and_then(|column| health::scale(table.column(column)));
                self.health_out_of =
                    if scale == Some(10) && has(header, "5") { Some(5) } else { scale };
            }
            // The ids went with the column of names that this replaces.
            Field::Name => self.columns[Field::Id as usize] = None,
            _ => {}
        }
    }

    /// Whether the day comes first, unless the dates leave that in doubt.
    pub(crate) fn date_order(&self, table: &Table) -> Result<bool, Question> {
        let columns =
            [Field::Renewal, Field::LastContact, Field::Ended].map(|field| self.column(field));
        let (mut shown, mut doubtful) = ([false; 2], None);
        for cell in columns.into_iter().flatten().flat_map(|column| table.column(column)) {
            match date::readings(cell) {
                [Some(_), None] => shown[0] = true,
                [None, Some(_)] => shown[1] = true,
                [one, other] if one != other => doubtful = doubtful.or(Some(cell)),
                _ => {}
            }
        }
        match doubtful {
            Some(cell) if shown[0] == shown[1] => Err(Question::DayOrMonthFirst(cell.into())),
            _ => Ok(shown[0]),
        }
    }

    /// Whether the decimal mark is a comma, unless the amounts leave that in doubt.
    pub(crate) fn decimal_mark(&self, table: &Table) -> Result<bool, Question> {
        let cells = self.column(Field::Revenue).into_iter().flat_map(|column| table.column(column));
        let (mut shown, mut doubtful) = ([false; 2], None);
        for (cell, amount) in cells.filter_map(|cell| Some((cell, Amount::of(cell)?))) {
            if let Some(is_comma) = amount.has_decimal_comma() {
                shown[usize::from(is_comma)] = true;
            }
            doubtful = doubtful
                .or(amount.doubtful_mark().map(|mark| (cell, mark, !amount.currency.is_empty())));
        }
        match doubtful {
            Some(_) if shown[0] != shown[1] => Ok(shown[1]),
            // Money is not written with three decimals, and no file divides both cells and decimals with commas.
            Some((_, mark, has_currency))
                if has_currency || mark == ',' && table.separator == b',' =>
            {
                Ok(mark == '.')
            }
            Some((cell, ..)) => Err(Question::DecimalMark(cell.into())),
            None => Ok(false),
        }
    }
}

fn is_date(cell: &str) -> bool {
    !Field::Revenue.fits(cell) && date::read(cell, true).is_some()
}

/// Whether a column holds anything, and at least half of what it holds `fits`.
fn mostly(table: &Table, column: usize, fits: impl Fn(&str) -> bool) -> bool {
    let count = table.sample(column).count();
    count > 0 && 2 * table.sample(column).filter(|cell| fits(cell)).count() >= count
}
