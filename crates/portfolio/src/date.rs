//! Dates as spreadsheets write them. A time of day is ignored.

use crate::words::plain;
use arcade_rules::daily::Date;

/// How each month's name begins, in the languages of the games and in German.
const MONTHS: [&str; 12] = [
    "jan ene",
    "feb fev",
    "mar mac",
    "apr avr abr",
    "may mai mei",
    "jun juin",
    "jul juil",
    "aug aou ago agu",
    "sep set",
    "oct okt out",
    "nov",
    "dec dez dic des",
];
/// Excel's number for 1970-01-01.
const EXCEL_1970: u32 = 25_569;

/// The day that `cell` means. `is_day_first` settles `03/04/2027`.
pub fn read(cell: &str, is_day_first: bool) -> Option<Date> {
    let [day_first, month_first] = readings(cell);
    if is_day_first { day_first.or(month_first) } else { month_first.or(day_first) }
}

/// With the day first, and with the month first. They are the same where the form leaves no doubt.
pub fn readings(cell: &str) -> [Option<Date>; 2] {
    let runs = cell.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
    let numbers: Vec<(u32, usize)> =
        runs.take(3).map(|run| (run.parse().unwrap_or(u32::MAX), run.len())).collect();
    let date = |year: u32, month, day| {
        Date::from_parts([if year < 100 { 2000 + year } else { year }, month, day])
    };
    let certain = match (month_named(cell), &numbers[..]) {
        (Some(month), &[(year, 4), (day, _), ..] | &[(day, _), (year, _), ..]) => {
            date(year, month, day)
        }
        (Some(month), &[(year, 4)]) => date(year, month, 1),
        (None, &[(year, 4), (month, _), (day, _)]) => date(year, month, day),
        (None, &[(first, 1..=2), (second, 1..=2), (year, 2 | 4)]) => {
            // Nobody writes the month first with full stops.
            let has_stops = cell.split_whitespace().next().is_some_and(|date| date.contains('.'));
            let (day_first, month_first) = (date(year, second, first), date(year, first, second));
            return [day_first, if has_stops { day_first.or(month_first) } else { month_first }];
        }
        (None, &[(digits, 8)]) => date(digits / 10_000, digits / 100 % 100, digits % 100),
        (None, &[(seconds, 10)]) => Date::from_number(seconds / 86_400),
        (None, &[(serial @ 30_000..70_000, 5), ..]) if cell.starts_with(char::is_numeric) => {
            Date::from_number(serial - EXCEL_1970)
        }
        _ => None,
    };
    [certain; 2]
}

fn month_named(cell: &str) -> Option<u32> {
    let month = |word: &str| {
        MONTHS.iter().position(|starts| starts.split(' ').any(|start| word.starts_with(start)))
    };
    let words = cell.contains(char::is_alphabetic).then(|| plain(cell))?;
    // From the end, since `mardi` and `martes` begin as March does.
    let place = words.rsplit(|c: char| !c.is_alphabetic()).find_map(month)?;
    Some(place as u32 + 1)
}

/// `date` if it is still to come, and else its next anniversary.
pub fn next_anniversary(date: Date, today: Date) -> Date {
    let ([_, month, day], [this_year, ..]) = (date.parts(), today.parts());
    let in_year =
        |year| Date::from_parts([year, month, day]).or(Date::from_parts([year, month, day - 1]));
    [Some(date), in_year(this_year), in_year(this_year + 1)]
        .into_iter()
        .flatten()
        .find(|&next| next >= today)
        .unwrap_or(today)
}
