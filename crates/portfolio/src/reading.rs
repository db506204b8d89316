//! The customers in a table, and notes on all that was left out or made up.

use crate::account::Account;
use crate::choices::{Choices, Question};
use crate::field::Field;
use crate::row::{Row, TOTAL};
use crate::subscription::{RowReader, Subscription};
use crate::table::Table;
use crate::words::has;
use arcade_rules::daily::Date;
use arcade_rules::renewals::{MAX_CURRENCY_CHARS, Unit};
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// In the file's order.
    pub accounts: Vec<Account>,
    pub unit: Unit,
    pub notes: Vec<Note>,
    /// Answered or not.
    pub questions: Vec<Question>,
    /// Whether every question is answered. Until then, the accounts are only a guess.
    pub is_settled: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub remark: Remark,
    /// Of rows, or for what is made up, of accounts.
    pub count: u32,
    /// The first one's line and name.
    pub first: (u32, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Remark {
    // Why a row is left out.
    Ended,
    Trial,
    Total,
    NoName,
    NoRevenue,
    BadRevenue,
    /// More than the header has, so its cells may be in the wrong columns.
    TooManyCells,
    OtherCurrency,
    // How it is taken in.
    AddedUp,
    /// By its quantity, or to suit the others' period.
    Multiplied,
    Anniversary,
    /// Its name had bytes that were not UTF-8.
    LostLetters,
    // What the game will make up.
    NoRenewal,
    NoHealth,
    NoContact,
    NoSegment,
}

impl Table {
    pub fn read(&self, choices: &Choices, today: Date) -> Reading {
        let mut reading = Reading { is_settled: true, ..Reading::default() };
        let is_day_first = reading.settle(choices.date_order(self), choices.is_day_first);
        let has_decimal_comma =
            reading.settle(choices.decimal_mark(self), choices.has_decimal_comma);
        let is_risk = choices
            .column(Field::Health)
            .is_some_and(|column| has(&self.headers()[column], "risk"));
        let reader =
            RowReader { table: self, choices, today, is_day_first, has_decimal_comma, is_risk };

        let mut subscriptions = Vec::new();
        let mut sums = Sums::default();
        for row in &self.rows {
            let is_total = sums.is_total(row, reader.amount(row));
            match if is_total { Err(Remark::Total) } else { reader.read(row) } {
                Ok(subscription) => subscriptions.push((row, subscription)),
                Err(remark) => {
                    reading.note(remark, row.line, &reader.name(row).unwrap_or_default());
                }
            }
        }
        reading.unit =
            Unit { currency: usual_currency(&subscriptions), is_monthly: choices.is_monthly };
        reading.add_up(subscriptions);
        reading.unit.currency = reading.unit.currency.chars().take(MAX_CURRENCY_CHARS).collect();
        reading.notes.sort_unstable_by_key(|note| note.remark);
        reading
    }
}

/// Of the amounts above a row.
#[derive(Default)]
struct Sums {
    all: f64,
    since_total: f64,
}

impl Sums {
    /// `Enterprise Total` may be a customer, unless its amount adds up those above.
    fn is_total(&mut self, row: &Row, amount: f64) -> bool {
        let is_sum = amount > 0.0
            && [self.all, self.since_total].iter().any(|sum| (sum - amount).abs() < 1.0);
        let is_total = row.is_total || is_sum && row.cells().any(|cell| has(cell, TOTAL));
        if is_total {
            self.since_total = 0.0;
        } else {
            self.all += amount;
            self.since_total += amount;
        }
        is_total
    }
}

impl Reading {
    /// What the file shows, or else the player's answer to the question that it raises.
    fn settle(&mut self, shown: Result<bool, Question>, answer: Option<bool>) -> bool {
        shown.unwrap_or_else(|question| {
            self.questions.push(question);
            self.is_settled &= answer.is_some();
            answer.unwrap_or_default()
        })
    }

    fn add_up(&mut self, subscriptions: Vec<(&Row, Subscription)>) {
        let (mut places, mut lines) = (BTreeMap::<String, usize>::new(), Vec::new());
        for (row, Subscription { account, key, currency, is_anniversary, is_multiplied }) in
            subscriptions
        {
            if !currency.is_empty() && currency != self.unit.currency {
                self.note(Remark::OtherCurrency, row.line, &account.name);
                continue;
            }
            if is_multiplied {
                self.note(Remark::Multiplied, row.line, &account.name);
            }
            if is_anniversary {
                self.note(Remark::Anniversary, row.line, &account.name);
            }
            if account.name.contains('\u{fffd}') {
                self.note(Remark::LostLetters, row.line, &account.name);
            }
            match places.entry(key) {
                Entry::Occupied(place) => {
                    self.note(Remark::AddedUp, row.line, &account.name);
                    self.accounts[*place.get()].add(account);
                }
                Entry::Vacant(place) => {
                    place.insert(self.accounts.len());
                    self.accounts.push(account);
                    lines.push(row.line);
                }
            }
        }
        let accounts = std::mem::take(&mut self.accounts);
        for (account, line) in accounts.iter().zip(lines) {
            let gaps = [
                (Remark::NoRenewal, account.renewal.is_none()),
                (Remark::NoHealth, account.health.is_none()),
                (Remark::NoContact, account.last_contact.is_none()),
                (Remark::NoSegment, account.segment.is_none()),
            ];
            for (remark, _) in gaps.into_iter().filter(|&(_, is_missing)| is_missing) {
                self.note(remark, line, &account.name);
            }
        }
        self.accounts = accounts;
    }

    fn note(&mut self, remark: Remark, line: u32, name: &str) {
        match self.notes.iter_mut().find(|note| note.remark == remark) {
            Some(note) => note.count += 1,
            None => self.notes.push(Note { remark, count: 1, first: (line, name.into()) }),
        }
    }
}

/// Amounts in different currencies cannot be added or compared, so only the commonest is kept.
fn usual_currency(subscriptions: &[(&Row, Subscription)]) -> String {
    let mut counts = BTreeMap::<String, usize>::new();
    for (_, one) in subscriptions.iter().filter(|(_, one)| !one.currency.is_empty()) {
        *counts.entry(one.currency.clone()).or_default() += 1;
    }
    counts
        .into_iter()
        .max_by_key(|&(_, count)| count)
        .map(|(currency, _)| currency)
        .unwrap_or_default()
}
