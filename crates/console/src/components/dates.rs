use super::{on_submit, use_form};
use crate::hooks::use_shared;
use yew::prelude::*;

const DAY_MS: f64 = 86_400_000.0;

/// The range that has been chosen, as a query, and the form that chooses it.
#[hook]
pub fn use_dates() -> (String, Html) {
    let form = use_form(|| vec![("from", days_ago(29.0)), ("to", days_ago(0.0))]);
    let typed = format!("from={}&to={}", form.text("from"), form.text("to"));
    let query = use_state(|| typed.clone());
    let (setter, on_refresh) = (query.setter(), use_shared().on_refresh);
    let onsubmit = on_submit(move || {
        setter.set(typed.clone());
        on_refresh.emit(());
    });
    let view = html! {
        <form class="row" {onsubmit}>
            {form.input("from", "date", "From", "")}
            {form.input("to", "date", "To", "")}
            <button>{"Show"}</button>
        </form>
    };
    ((*query).clone(), view)
}

/// In UTC.
fn days_ago(days: f64) -> String {
    js_sys::Date::new(&(js_sys::Date::now() - days * DAY_MS).into())
        .to_iso_string()
        .slice(0, 10)
        .into()
}
