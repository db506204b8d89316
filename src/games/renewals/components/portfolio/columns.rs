//! Which column is taken for what.

use super::import::{Edit, ImportProps};
use crate::components::Select;
use crate::games::renewals::narration::indexed;
use crate::shell::context::use_text;
use arcade_portfolio::Field;
use yew::prelude::*;

const HEALTH_SCALES: [u32; 4] = [1, 5, 10, 100];
/// The fields that are listed even when no column has been taken for them.
const MAIN_FIELDS: usize = 6;
const MOST_LETTERS: usize = 30;

#[component]
pub fn Columns(props: &ImportProps) -> Html {
    let (text, choices, shows_all) = (use_text(), &props.import.choices, use_state(|| false));
    let Some(table) = &props.import.table else { return html! {} };
    let title = |(column, header): (usize, &String)| {
        let title = if header.is_empty() {
            format!("{}: {}", column + 1, table.example(column))
        } else {
            header.clone()
        };
        title.chars().take(MOST_LETTERS).collect()
    };
    let options: Vec<String> = [text.get("renewals.import.no_column")]
        .into_iter()
        .chain(table.headers().iter().enumerate().map(title))
        .collect();
    let is_listed = |field: &Field| {
        *shows_all || (*field as usize) < MAIN_FIELDS || choices.column(*field).is_some()
    };
    let on_show_all = {
        let shows_all = shows_all.clone();
        move |_| shows_all.set(!*shows_all)
    };
    html! {
        <section class="columns">
            <h3>{text.get("renewals.import.columns")}</h3>
            for field in Field::ALL.into_iter().filter(is_listed) {
                <div key={field as usize}>
                    <Select
                        label={indexed(&text, "import.field", field as usize)}
                        options={options.clone()}
                        chosen={choices.column(field).map_or(0, |column| column + 1)}
                        test_id={format!("column-{}", field as usize)}
                        on_choose={props.on(move |place: usize| Edit::Column(field, place.checked_sub(1)))}
                    />
                    if field == Field::Revenue {
                        <Select
                            label={text.get("renewals.import.period")}
                            options={vec![text.get("renewals.import.yearly"), text.get("renewals.import.monthly")]}
                            chosen={usize::from(choices.is_monthly)}
                            test_id="revenue-period"
                            on_choose={props.on(|place| Edit::Monthly(place == 1))}
                        />
                    }
                    if let Some(most) = choices.health_out_of.filter(|_| field == Field::Health) {
                        <Select
                            label={text.get("renewals.import.out_of")}
                            options={Vec::from(HEALTH_SCALES.map(|scale| text.number(scale)))}
                            chosen={HEALTH_SCALES.iter().position(|&scale| scale == most).unwrap_or_default()}
                            test_id="health-scale"
                            on_choose={props.on(|place: usize| Edit::HealthOutOf(HEALTH_SCALES[place]))}
                        />
                    }
                </div>
            }
            <button class="row" role="switch" aria-checked={shows_all.to_string()} onclick={on_show_all}>
                <span>{text.get("renewals.import.all_columns")}</span>
                <i class="switch" />
            </button>
        </section>
    }
}
