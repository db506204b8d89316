//! Reads one row as one subscription.

use crate::account::{Account, Segment};
use crate::choices::Choices;
use crate::date;
use crate::field::{ENDED, Field, TRIAL, payments_a_year};
use crate::health::Score;
use crate::money::{Amount, number};
use crate::reading::Remark;
use crate::row::Row;
use crate::table::Table;
use crate::words::{find, has, is_blank, plain, yes_or_no};
use arcade_rules::daily::Date;
use arcade_rules::renewals::{MAX_NAME_CHARS, MAX_REVENUE};

/// More days than this, in a column of dates, is a date in Excel's own numbers.
const MOST_DAYS: f64 = 3660.0;

pub struct RowReader<'a> {
    pub table: &'a Table,
    pub choices: &'a Choices,
    pub today: Date,
    pub is_day_first: bool,
    pub has_decimal_comma: bool,
    /// The column of health is one of risk.
    pub is_risk: bool,
}

pub struct Subscription {
    pub account: Account,
    /// The same for all of one customer's rows.
    pub key: String,
    pub currency: String,
    /// Its renewal is the anniversary of a date that is past.
    pub is_anniversary: bool,
    pub is_multiplied: bool,
}

impl RowReader<'_> {
    /// An error says why the row is left out.
    pub fn read(&self, row: &Row) -> Result<Subscription, Remark> {
        let cell = |field| self.cell(row, field);
        if row.width() > self.table.headers().len() {
            return Err(Remark::TooManyCells);
        }
        let name = self.name(row).ok_or(Remark::NoName)?;
        let status = plain(cell(Field::Status).unwrap_or_default());
        let is_yes = |field| cell(field).and_then(yes_or_no) == Some(true);
        let end = cell(Field::Ended).and_then(|cell| date::read(cell, self.is_day_first));
        if end.is_some_and(|end| end < self.today)
            || is_yes(Field::Ended)
            || find(&status, ENDED).is_some()
            || cell(Field::Health).is_some_and(|health| has(health, ENDED))
        {
            return Err(Remark::Ended);
        }
        if is_yes(Field::Trial) || find(&status, TRIAL).is_some() {
            return Err(Remark::Trial);
        }
        let amount =
            Amount::of(cell(Field::Revenue).ok_or(Remark::NoRevenue)?).ok_or(Remark::BadRevenue)?;
        let given = cell(Field::Renewal).and_then(|cell| self.day(cell, 1));
        let renewal = given.filter(|&date| date >= self.today).or(end).or(given);
        let health = cell(Field::Health).and_then(Score::of);
        let factor = self.factor(row);
        let account = Account {
            revenue: self.revenue(&amount, factor)?,
            renewal: renewal.map(|date| date::next_anniversary(date, self.today)),
            health: health.and_then(|score| {
                score.hundredths(self.choices.health_out_of.unwrap_or(10), self.is_risk)
            }),
            last_contact: cell(Field::LastContact).and_then(|cell| self.day(cell, -1)),
            segment: cell(Field::Segment).and_then(Segment::of),
            name,
        };
        Ok(Subscription {
            key: cell(Field::Id).map_or_else(|| account.name.to_lowercase(), Into::into),
            currency: cell(Field::Currency)
                .map_or_else(|| amount.currency.into(), str::to_uppercase),
            is_multiplied: (factor - 1.0).abs() > f64::EPSILON,
            is_anniversary: renewal != account.renewal,
            account,
        })
    }

    /// On one line, and cut to a length that can be shown.
    pub fn name(&self, row: &Row) -> Option<String> {
        // `None` and `NA` may be names, and a dash is not.
        let is_name = |name: &&str| {
            !is_blank(name) || !name.is_empty() && name.chars().all(char::is_alphabetic)
        };
        let written = Some(row.cell(self.choices.column(Field::Name)?)).filter(is_name);
        let words = written
            .or(self.cell(row, Field::Id))?
            .split(|c: char| c.is_whitespace() || c.is_control());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        Some(words.join(" ").chars().take(MAX_NAME_CHARS).collect()).filter(|_| !words.is_empty())
    }

    fn cell<'r>(&self, row: &'r Row, field: Field) -> Option<&'r str> {
        Some(row.cell(self.choices.column(field)?)).filter(|cell| !is_blank(cell))
    }

    /// As it is written, or 0.
    pub fn amount(&self, row: &Row) -> f64 {
        let amount = self.cell(row, Field::Revenue).and_then(Amount::of);
        amount.and_then(|amount| amount.value(self.has_decimal_comma)).unwrap_or(0.0)
    }

    /// What makes its amount one month's or one year's, for its whole quantity.
    fn factor(&self, row: &Row) -> f64 {
        let periods = if self.choices.is_monthly { 12.0 } else { 1.0 };
        let payments = self
            .cell(row, Field::Interval)
            .and_then(payments_a_year)
            .map_or(1.0, |payments| payments / periods);
        let count = |field| self.cell(row, field).and_then(number).unwrap_or(1.0);
        payments * count(Field::Quantity) / count(Field::IntervalCount).max(1.0)
    }

    fn revenue(&self, amount: &Amount, factor: f64) -> Result<u64, Remark> {
        let value = amount.value(self.has_decimal_comma).ok_or(Remark::BadRevenue)?;
        match (value * factor * 100.0).round() {
            hundredths if hundredths < 1.0 => Err(Remark::NoRevenue),
            hundredths if hundredths <= MAX_REVENUE as f64 => Ok(hundredths as u64),
            _ => Err(Remark::BadRevenue),
        }
    }

    /// A date, or a number of days from today in the given `direction`.
    fn day(&self, cell: &str, direction: i32) -> Option<Date> {
        let days = || number(cell).filter(|days| days.abs() <= MOST_DAYS);
        date::read(cell, self.is_day_first)
            .or_else(|| Some(self.today.plus(direction * days()? as i32)))
    }
}
