//! Spreadsheets in the shapes that real systems save. All of their contents are invented.

mod cells;
mod exports;
mod faults;

use arcade_portfolio::*;

fn today() -> arcade_rules::daily::Date {
    "2027-01-01".parse().unwrap()
}

fn read(text: &str) -> Reading {
    read_with(text, |_, _| {})
}

fn read_with(text: &str, change: impl Fn(&Table, &mut Choices)) -> Reading {
    let table = Table::parse(text).unwrap();
    let mut choices = Choices::guess(&table);
    change(&table, &mut choices);
    table.read(&choices, today())
}

/// Each account's name, yearly revenue, renewal and health.
fn lines(reading: &Reading) -> Vec<String> {
    let periods = if reading.unit.is_monthly { 12.0 } else { 1.0 };
    let line = |one: &Account| {
        let renewal = one.renewal.map_or("-".into(), |date| date.to_string());
        let health = one.health.map_or("-".into(), |health| health.to_string());
        format!("{} {} {renewal} {health}", one.name, one.revenue as f64 * periods / 100.0)
    };
    reading.accounts.iter().map(line).collect()
}

/// With their counts and first lines, apart from what is made up.
fn remarks(reading: &Reading) -> Vec<(Remark, u32, u32)> {
    let notes = reading.notes.iter().filter(|note| note.remark < Remark::NoRenewal);
    notes.map(|note| (note.remark, note.count, note.first.0)).collect()
}
