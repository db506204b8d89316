//! How many days in a row a daily round has been finished.

use arcade_rules::daily::Date;

/// `played` is in the order of playing. One missed day in each week, from Monday to Sunday, is
/// forgiven, and so are today and the `excused` dates. A forgiven day adds nothing.
pub fn streak(played: &[Date], excused: &[Date], today: Date) -> u32 {
    let played = with_true_dates(played, today);
    // Someone who has flown west has played tomorrow's already.
    let last = if played.contains(&today.plus(1)) { today.plus(1) } else { today };
    let (mut length, mut forgiven_week) = (0, None);
    for date in (0..=last.number()).rev().filter_map(Date::from_number) {
        if played.contains(&date) {
            length += 1;
        } else if date != today
            && !excused.contains(&date)
            && forgiven_week.replace(date.monday()) == Some(date.monday())
        {
            break;
        }
    }
    length
}

/// Adds a date for each day that was played under a wrong clock, in the gap that it left.
fn with_true_dates(played: &[Date], today: Date) -> Vec<Date> {
    let (mut dates, timeline) = (played.to_vec(), [played, &[today]].concat());
    for (index, &from) in played.iter().enumerate() {
        let later = &timeline[index + 1..];
        if later.first() == Some(&from.plus(1)) {
            continue;
        }
        let resumed = later.iter().zip(0..).filter(|&(&date, _)| date > from).min();
        if let Some((&resumed, strays)) = resumed {
            dates.extend((1..=strays).map(|days| from.plus(days)).filter(|&date| date < resumed));
        }
    }
    dates
}
