use stylist::{StyleSource, css};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct TableProps {
    pub label: AttrValue,
    pub columns: Vec<&'static str>,
    pub rows: Vec<Vec<Html>>,
}

/// On a narrow screen it scrolls sideways, by keys too.
#[component]
pub fn Table(TableProps { label, columns, rows }: &TableProps) -> Html {
    html! {
        if rows.is_empty() {
            <p class="hint">{"None so far."}</p>
        } else {
            <div class={style()} role="group" aria-label={label} tabindex="0">
                <table>
                    <thead><tr>for name in columns { <th scope="col">{*name}</th> }</tr></thead>
                    <tbody>
                        for row in rows {
                            <tr>for cell in row { <td>{cell.clone()}</td> }</tr>
                        }
                    </tbody>
                </table>
            </div>
        }
    }
}

/// Large figures, each with its name.
pub fn figures<const N: usize>(figures: [(&'static str, String); N]) -> Html {
    html! { <dl>for (name, value) in figures { <div key={name}><dt>{name}</dt><dd>{value}</dd></div> }</dl> }
}

fn style() -> StyleSource {
    css!(
        r#"
        overflow-x: auto;

        table { width: 100%; border-collapse: collapse; font-size: 0.9rem; font-variant-numeric: tabular-nums; }
        th, td { max-width: 32rem; padding: 0.4rem 0.8rem 0.4rem 0; border-bottom: 1px solid var(--line); text-align: left; }
        th { color: var(--soft); font-weight: 600; }
        tbody tr:last-child td { border: 0; }
        "#
    )
}
