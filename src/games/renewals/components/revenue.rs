use crate::shell::context::use_text;
use arcade_rules::renewals::Round;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct RevenueGraphProps {
    pub round: Rc<Round>,
}

/// Each day's revenue so far, with a dot for each customer who left.
#[component]
pub fn RevenueGraph(RevenueGraphProps { round }: &RevenueGraphProps) -> Html {
    let text = use_text();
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
    html! {
        <div class="revenue">
            <small class="caption">
                {text.fill("renewals.over.chart", &[("first", &text.number(first)), ("last", &text.number(now))])}
            </small>
            <svg viewBox={format!("0 0 {days} 100")} preserveAspectRatio="none" aria-hidden="true">
                <path class="area" d={format!("{line}V100H0z")} />
                <path class="line" d={line} />
                <path class="line dots" d={dots} />
            </svg>
            <small>{text.count("renewals.over.peak", peak)}</small>
            <small>{text.count("renewals.over.day", days)}</small>
        </div>
    }
}
