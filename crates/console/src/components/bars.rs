//! A horizontal bar chart.

use stylist::{StyleSource, css};
use yew::prelude::*;

#[derive(PartialEq)]
pub struct Bar {
    pub name: String,
    /// The value, in words.
    pub text: String,
    pub value: f64,
    /// Drawn in place of a bar from zero.
    pub interval: Option<[f64; 2]>,
}

#[derive(PartialEq, Properties)]
pub struct BarsProps {
    pub bars: Vec<Bar>,
}

#[component]
pub fn Bars(BarsProps { bars }: &BarsProps) -> Html {
    let top = bars
        .iter()
        .map(|bar| bar.interval.map_or(bar.value, |[_, high]| high))
        .fold(f64::MIN_POSITIVE, f64::max);
    let span = |from: f64, to: f64| {
        format!("left:{:.1}%;width:{:.1}%", 100.0 * from / top, 100.0 * (to - from) / top)
    };
    html! {
        <ul class={style()}>
            for Bar { name, text, value, interval } in bars {
                <li>
                    <bdi>{name}</bdi><span>{text}</span>
                    <div>
                        if let Some([low, high]) = *interval {
                            <i style={span(low, high)} /><b style={span(*value, *value)} />
                        } else {
                            <i style={span(0.0, *value)} />
                        }
                    </div>
                </li>
            }
            if bars.is_empty() {
                <li class="hint">{"None so far."}</li>
            }
        </ul>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        display: grid;
        gap: 0.6rem;
        padding: 0;

        li { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0.1rem 0.8rem; font-size: 0.9rem; }
        span { color: var(--soft); }
        div { position: relative; flex: 100%; height: 0.7rem; border-radius: 0.2rem; background: #eceff5; }
        i, b { position: absolute; height: 100%; border-radius: inherit; background: #6d87dd; }
        b { outline: 2px solid var(--ink); }
        "#
    )
}
