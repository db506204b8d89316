//! A form's values, and the fields that edit them.

use std::collections::BTreeMap;
use web_sys::{File, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

type Values = BTreeMap<&'static str, String>;

#[derive(Clone, PartialEq)]
pub struct Form(UseStateHandle<Values>);

#[hook]
pub fn use_form<F: FnOnce() -> Vec<(&'static str, String)>>(first: F) -> Form {
    Form(use_state(|| first().into_iter().collect()))
}

impl Form {
    /// Without spaces at its ends.
    pub fn text(&self, name: &str) -> String {
        self.0.get(name).map_or("", |value| value.trim()).into()
    }

    pub fn optional(&self, name: &str) -> Option<String> {
        Some(self.text(name)).filter(|value| !value.is_empty())
    }

    /// A browser lets `1e3` and `5.0` into a field for whole numbers.
    pub fn number(&self, name: &str) -> Option<u32> {
        self.text(name).parse::<f64>().ok().map(|number| number as u32)
    }

    pub fn is_ticked(&self, name: &str) -> bool {
        self.text(name) == "true"
    }

    pub fn set(&self, name: &'static str, value: String) {
        let mut values = (*self.0).clone();
        values.insert(name, value);
        self.0.set(values);
    }

    /// `kind` is an input's type. The field is required unless its label says that it is optional.
    pub fn input(
        &self,
        name: &'static str,
        kind: &'static str,
        label: &'static str,
        hint: &'static str,
    ) -> Html {
        let form = self.clone();
        let oninput = move |event: InputEvent| {
            form.set(name, event.target_unchecked_into::<HtmlInputElement>().value());
        };
        let (value, min) =
            (self.0.get(name).cloned().unwrap_or_default(), (kind == "number").then_some("0"));
        html! {
            <label>
                {label}
                <input {name} type={kind} {value} {min} required={!label.ends_with("(optional)")} {oninput} />
                if !hint.is_empty() {
                    <small>{hint}</small>
                }
            </label>
        }
    }

    /// Each option is its value and its name.
    pub fn select(
        &self,
        name: &'static str,
        label: &'static str,
        options: &[(&str, &str)],
    ) -> Html {
        let (form, chosen) = (self.clone(), self.text(name));
        let onchange = move |event: Event| {
            form.set(name, event.target_unchecked_into::<HtmlSelectElement>().value());
        };
        html! {
            <label>
                {label}
                <select {name} {onchange}>
                    for &(value, text) in options {
                        <option key={value} value={value.to_owned()} selected={value == chosen}>{text}</option>
                    }
                </select>
            </label>
        }
    }

    pub fn tick(&self, name: &'static str, label: &'static str) -> Html {
        let (form, checked) = (self.clone(), self.is_ticked(name));
        let onchange = move |_| form.set(name, (!checked).to_string());
        html! { <label class="tick"><input {name} type="checkbox" {checked} {onchange} />{label}</label> }
    }
}

pub fn on_submit(submit: impl Fn() + 'static) -> Callback<SubmitEvent> {
    Callback::from(move |event: SubmitEvent| {
        event.prevent_default();
        submit();
    })
}

pub fn chosen_file(event: &Event) -> Option<File> {
    event.target_unchecked_into::<HtmlInputElement>().files()?.get(0)
}
