use crate::games::renewals::money::money;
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
    let (steps, days) = (round.revenue_steps(), round.day().max(1));
    let peak = steps.iter().map(|&(_, revenue)| revenue).max().unwrap_or(0).max(1);
    let height_of = |revenue: u64| (100 - revenue * 94 / peak) as u32;
    let (mut line, mut dots, mut last) =
        (format!("M0 {}", height_of(steps[0].1)), String::new(), 0);
    for &(day, revenue) in steps {
        line += &format!("H{day}V{}", height_of(revenue));
        if std::mem::replace(&mut last, revenue) > revenue {
            dots += &format!("M{day} {}h.01", height_of(revenue));
        }
    }
    line += &format!("H{days}");
    let [first, last, peak] = [steps[0].1, last, peak].map(|revenue| money(&text, round, revenue));
    let caption =
        if round.labels().is_some() { "renewals.own.chart" } else { "renewals.over.chart" };
    html! {
        <div class="revenue">
            <small class="caption">{text.fill(caption, &[("first", &first), ("last", &last)])}</small>
            <svg viewBox={format!("0 0 {days} 100")} preserveAspectRatio="none" aria-hidden="true">
                <path class="area" d={format!("{line}V100H0z")} />
                <path class="line" d={line} />
                <path class="line dots" d={dots} />
            </svg>
            <small>{text.fill("renewals.over.peak", &[("n", &peak)])}</small>
            <small>{text.count("renewals.over.day", days)}</small>
        </div>
    }
}
