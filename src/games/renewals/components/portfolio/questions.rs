//! What the file leaves open, such as whether a date's day or month comes first.

use super::import::{Edit, ImportProps};
use crate::shell::context::use_text;
use arcade_portfolio::Question;
use yew::prelude::*;

#[component]
pub fn Questions(props: &ImportProps) -> Html {
    let (text, choices) = (use_text(), &props.import.choices);
    let question = |question: &Question| {
        let (name, cell, answer, edit, labels): (_, _, _, fn(bool) -> Edit, _) = match question {
            Question::DayOrMonthFirst(cell) => {
                ("date", cell, choices.is_day_first, Edit::DayFirst, ["day_first", "month_first"])
            }
            Question::DecimalMark(cell) if cell.contains(',') => (
                "mark",
                cell,
                choices.has_decimal_comma,
                Edit::DecimalComma,
                ["decimals", "thousands"],
            ),
            Question::DecimalMark(cell) => (
                "mark",
                cell,
                choices.has_decimal_comma,
                Edit::DecimalComma,
                ["thousands", "decimals"],
            ),
        };
        html! {
            <fieldset key={name} class="question">
                <legend>{text.fill(&format!("renewals.import.ask_{name}"), &[("cell", cell)])}</legend>
                <div class="pair">
                    for (label, value) in labels.into_iter().zip([true, false]) {
                        <button
                            key={label}
                            type="button"
                            class="button"
                            aria-pressed={(answer == Some(value)).to_string()}
                            data-testid={label.replace('_', "-")}
                            onclick={props.on(move |_| edit(value))}
                        >
                            {text.get(&format!("renewals.import.{label}"))}
                        </button>
                    }
                </div>
            </fieldset>
        }
    };
    props.import.reading.questions.iter().map(question).collect()
}
