//! Figures and times, as people read them.

const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/// 12,345.
pub fn number(value: impl Into<i64>) -> String {
    let (value, mut text) = (value.into(), String::new());
    let digits = value.unsigned_abs().to_string();
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && (digits.len() - place) % 3 == 0 {
            text.push(',');
        }
        text.push(digit);
    }
    if value < 0 { format!("−{text}") } else { text }
}

pub fn percent_of(part: i64, whole: i64) -> Option<i64> {
    (whole > 0).then(|| (part * 100 + whole / 2) / whole)
}

/// A dash for none.
pub fn percent(value: Option<i64>) -> String {
    value.map_or("–".into(), |value| format!("{value}%"))
}

/// "5 Jan", from a date or a time.
pub fn day(date: &str) -> String {
    let part = |range| date.get(range).and_then(|digits: &str| digits.parse::<usize>().ok());
    match (part(8..10), part(5..7).and_then(|month| MONTHS.get(month.wrapping_sub(1)))) {
        (Some(day), Some(month)) => format!("{day} {month}"),
        _ => date.into(),
    }
}

/// "5 Jan 2027".
pub fn date(date: &str) -> String {
    format!("{} {}", day(date), date.get(..4).unwrap_or_default())
}

/// "5 Jan 2027, 08:30".
pub fn time(time: &str) -> String {
    format!("{}, {}", date(time), time.get(11..16).unwrap_or_default())
}

#[test]
fn figures_and_times_are_written_plainly() {
    assert_eq!([0, 999, -1000, 1_234_567].map(number), ["0", "999", "−1,000", "1,234,567"]);
    assert_eq!([percent_of(2, 3), percent_of(1, 0)].map(percent), ["67%", "–"]);
    assert_eq!(time("2027-01-05T08:30:59Z"), "5 Jan 2027, 08:30");
}
