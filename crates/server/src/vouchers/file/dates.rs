//! Dates as stores and spreadsheets write them.

use crate::Timestamp;
use jiff::civil::Date;

const FORMS: [&str; 10] = [
    "%d %m %y", "%m %d %y", "%d %b %y", "%Y %m %d", "%d %m %Y", "%m %d %Y", "%b %d %Y", "%d %b %Y",
    "%B %d %Y", "%d %B %Y",
];

/// Each day that `text` may mean: two for `03/04/2027`, and none if it is no date. A time is ignored.
pub fn readings(text: &str) -> Vec<Date> {
    if let (10, Ok(seconds)) = (text.len(), text.parse::<i64>()) {
        return Timestamp(1000 * seconds).date().into_iter().collect();
    }
    let parts: Vec<&str> =
        text.split([' ', ',', '-', '/', '.']).filter(|part| !part.is_empty()).take(3).collect();
    let [first, second, third] = parts[..] else { return Vec::new() };
    let date = format!("{first} {second} {}", third.split('T').next().unwrap_or(third));
    let readings = FORMS.iter().filter_map(|form| Date::strptime(form, &date).ok());
    readings.filter(|date| date.year() >= 1000).collect()
}
