use super::import::ImportProps;
use crate::games::renewals::narration::indexed;
use crate::shell::context::use_text;
use arcade_portfolio::{Note, Remark};
use yew::prelude::*;

/// What was left out, what was changed, and what the game will make up.
#[component]
pub fn Notes(props: &ImportProps) -> Html {
    let (text, reading) = (use_text(), &props.import.reading);
    let line = |note: &Note| {
        let (what, (line, name)) =
            (indexed(&text, "import.remark", note.remark as usize), &note.first);
        let first =
            [("line", &*text.number(*line)), ("name", if name.is_empty() { "–" } else { name })];
        let is_of_all =
            note.remark >= Remark::NoRenewal && note.count as usize == reading.accounts.len();
        html! {
            <li key={note.remark as usize}>
                if is_of_all {
                    {text.fill("renewals.import.not_given", &[("what", &what)])}
                } else {
                    {text.fill("renewals.import.counted", &[("what", &what), ("n", &text.number(note.count))])}
                    <small>{" "}{text.fill(if note.count == 1 { "renewals.import.line" } else { "renewals.import.first_line" }, &first)}</small>
                }
            </li>
        }
    };
    let notes =
        |belongs: fn(Remark) -> bool| reading.notes.iter().filter(move |note| belongs(note.remark));
    let left_out = || notes(|remark| remark < Remark::AddedUp);
    html! {
        <section class="notes" data-testid="portfolio-notes">
            if left_out().next().is_some() {
                <h3>{text.get("renewals.import.left_out")}</h3>
                <ul>{for left_out().map(line)}</ul>
            }
            <h3>{text.get("renewals.import.made_up")}</h3>
            <ul>
                {for notes(|remark| remark >= Remark::AddedUp).map(line)}
                <li key="always">{text.get("renewals.import.always")}</li>
            </ul>
        </section>
    }
}
