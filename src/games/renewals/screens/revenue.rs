//! The graph of each day's revenue so far, with a dot for each customer who left.

use super::with;
use crate::components::markup::{div, tag_with, words};
use crate::platform::text::{count, fill, number};
use arcade_rules::renewals::Round;
use yew::Html;

pub fn graph(round: &Round) -> Html {
    let now = round.daily_revenue();
    let daily = || round.books().daily_revenue.iter().copied().chain([now]);
    let (first, peak) = (daily().next().unwrap_or(0), daily().max().unwrap_or(0).max(1));
    let days = round.day().max(1);
    let height_of = |revenue: u32| 100 - revenue * 94 / peak;
    // Revenue moves in steps, so only the days on which it changed are drawn.
    let (mut line, mut last) = (format!("M0 {}", height_of(first)), first);
    for (day, revenue) in (0_u32..).zip(daily()) {
        if std::mem::replace(&mut last, revenue) != revenue {
            line += &format!("H{day}V{}", height_of(revenue));
        }
    }
    line += &format!("H{days}");
    let mut dots = String::new();
    for departure in round.customers().iter().filter_map(|customer| customer.departure) {
        let revenue = round.books().daily_revenue.get(departure.day as usize);
        dots += &format!("M{} {}h.01", departure.day, height_of(*revenue.unwrap_or(&now)));
    }
    let path = |class, outline: String| with(tag_with("path", class, Vec::new()), "d", outline);
    let paths = vec![
        path("area", [&line, "V100H0z"].concat()),
        path("line", line),
        path("line dots", dots),
    ];
    let mut picture = tag_with("svg", "", paths);
    picture.add_attribute("viewBox", format!("0 0 {days} 100"));
    picture.add_attribute("preserveAspectRatio", "none");
    let summary = fill("renewals.over.chart", &[("first", &number(first)), ("last", &number(now))]);
    let parts = vec![
        words("small", "caption", summary),
        with(picture, "aria-hidden", "true"),
        words("small", "", count("renewals.over.peak", peak)),
        words("small", "", count("renewals.over.day", days)),
    ];
    div("revenue", parts)
}
