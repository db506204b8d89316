//! A chart over time. Its marks stretch to any width, and its labels are text that does not.

use crate::format::{day, number};
use stylist::{StyleSource, css};
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Columns,
    Line,
    Dashes,
}

#[derive(PartialEq)]
pub struct Series {
    pub name: &'static str,
    pub shape: Shape,
    /// One for each date.
    pub values: Vec<Option<i64>>,
}

#[derive(PartialEq, Properties)]
pub struct ChartProps {
    pub dates: Vec<String>,
    pub series: Vec<Series>,
    #[prop_or_default]
    pub unit: &'static str,
}

#[component]
pub fn Chart(ChartProps { dates, series, unit }: &ChartProps) -> Html {
    let top = round_up(
        series.iter().flat_map(|one| one.values.iter().flatten().copied()).max().unwrap_or(0),
    );
    let height_of = |value: i64| 1000 * value.max(0) / top;
    let marks = |Series { name, shape, values }: &Series| {
        let points =
            values.iter().enumerate().filter_map(|(place, value)| Some((place, (*value)?)));
        if *shape == Shape::Columns {
            return html! {
                for (place, value) in points {
                    <rect x={(place * 10 + 1).to_string()} width="8" y={(1000 - height_of(value)).to_string()} height={height_of(value).to_string()}>
                        <title>{format!("{}: {} {}", day(&dates[place]), number(value), name.to_lowercase())}</title>
                    </rect>
                }
            };
        }
        // `h0` makes a dot of a lone point.
        let steps: Vec<_> = points
            .map(|(place, value)| format!("{} {}h0", place * 10 + 5, 1000 - height_of(value)))
            .collect();
        html! { <path class={class_of(*shape)} d={(!steps.is_empty()).then(|| format!("M{}", steps.join("L")))} /> }
    };
    let names: Vec<_> = series.iter().map(|one| one.name).collect();
    let label = format!(
        "A chart of {}. Its figures are in the table below.",
        names.join(" and ").to_lowercase()
    );
    let mut ticks = vec![0, dates.len().saturating_sub(1) / 2, dates.len().saturating_sub(1)];
    ticks.dedup();
    html! {
        <div class={style()} role="img" aria-label={label}>
            <div class="scale">for value in [top, top / 2, 0] { <small>{number(value)}{*unit}</small> }</div>
            <svg viewBox={format!("0 0 {} 1000", dates.len() * 10)} preserveAspectRatio="none">
                <path class="grid" d="M0 0h9999M0 500h9999M0 1000h9999" />
                {for series.iter().map(marks)}
            </svg>
            <div class="dates">for date in ticks.iter().filter_map(|&place| dates.get(place)) { <small>{day(date)}</small> }</div>
            <div class="key">for one in series { <small><i class={class_of(one.shape)} />{one.name}</small> }</div>
        </div>
    }
}

fn class_of(shape: Shape) -> &'static str {
    match shape {
        Shape::Columns => "block",
        Shape::Line => "line",
        Shape::Dashes => "dashes",
    }
}

/// The top of a scale that holds `most`, and whose half is a round number too.
fn round_up(most: i64) -> i64 {
    let mut tops =
        (0..17).flat_map(|power| [2, 4, 6, 8, 10].map(|digit| digit * 10_i64.pow(power)));
    tops.find(|&top| top >= most).unwrap_or(most)
}

fn style() -> StyleSource {
    css!(
        r#"
        display: grid;
        grid-template-columns: auto 1fr;
        gap: 0.2rem 0.5rem;

        svg { width: 100%; height: 10rem; padding: 2px 0; }
        rect { fill: #6d87dd; }
        rect:hover { fill: var(--accent); }
        path { fill: none; stroke: var(--ink); stroke-width: 2.5; stroke-linecap: round; stroke-linejoin: round; vector-effect: non-scaling-stroke; pointer-events: none; }
        path.grid { stroke: var(--line); stroke-width: 1; }
        path.dashes { stroke: var(--second); stroke-dasharray: 5 5; }
        .scale { display: flex; flex-direction: column; justify-content: space-between; margin: -0.55rem 0; text-align: right; }
        .dates, .key { display: flex; flex-wrap: wrap; grid-column: 2; gap: 0 1rem; }
        .dates { justify-content: space-between; }
        i { display: inline-block; width: 1.1rem; margin-right: 0.35rem; border-top: 3px solid var(--ink); vertical-align: middle; }
        i.block { border-top: 0.7rem solid #6d87dd; }
        i.dashes { border-top: 3px dashed var(--second); }
        "#
    )
}

#[test]
fn a_scale_is_round_and_never_empty() {
    assert_eq!([0, 2, 3, 9, 11, 100, 101, 6001].map(round_up), [2, 2, 4, 10, 20, 100, 200, 8000]);
}
