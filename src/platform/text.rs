//! The catalogue of every string that a player reads: `assets/text/`.

use super::{js, page};
use gloo::utils::document_element;
use js_sys::Intl::{NumberFormat, PluralRules};
use js_sys::{Array, Function, JSON, Object};
use wasm_bindgen::JsValue;

struct Catalogue {
    entries: JsValue,
    plurals: PluralRules,
    format_number: Function,
}

thread_local! {
    static CATALOGUE: Catalogue = {
        let language = Array::of1(&document_element().get_attribute("lang").into());
        Catalogue {
            entries: JSON::parse(&page::data_block("text")).unwrap_or_default(),
            plurals: PluralRules::new(&language, &Object::new()),
            format_number: NumberFormat::new(&language, &Object::new()).format(),
        }
    };
}

pub fn text(key: &str) -> String {
    CATALOGUE.with(|catalogue| js::get_text(&catalogue.entries, key)).unwrap_or_else(|| key.into())
}

/// The text with each `{name}` replaced.
pub fn fill(key: &str, values: &[(&str, &str)]) -> String {
    replace(&text(key), values)
}

/// The plural form for `amount`, with `{n}` replaced by it.
pub fn count(key: &str, amount: impl Into<Amount>) -> String {
    count_amount(key, amount.into())
}

fn count_amount(key: &str, amount: Amount) -> String {
    let template = CATALOGUE.with(|catalogue| {
        let entry = js::get(&catalogue.entries, key);
        let form = String::from(catalogue.plurals.select(amount.0));
        entry.as_string().or(js::get_text(&entry, &form)).or(js::get_text(&entry, "other"))
    });
    replace(template.as_deref().unwrap_or(key), &[("n", &number(amount))])
}

/// A number as the player's language writes it.
pub fn number(amount: impl Into<Amount>) -> String {
    let amount = JsValue::from(amount.into().0);
    let written =
        CATALOGUE.with(|catalogue| catalogue.format_number.call1(&JsValue::NULL, &amount));
    written.ok().and_then(|text| text.as_string()).unwrap_or_default()
}

/// One pass, so that a value which holds braces stays as it is.
fn replace(template: &str, values: &[(&str, &str)]) -> String {
    let mut parts = template.split('{');
    let mut filled = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let (name, rest) = part.split_once('}').unwrap_or(("", part));
        filled.push_str(
            values.iter().find(|(known, _)| *known == name).map_or(name, |(_, value)| value),
        );
        filled.push_str(rest);
    }
    filled
}

/// Anything that is shown as a number.
#[derive(Clone, Copy)]
pub struct Amount(f64);

impl From<f64> for Amount {
    fn from(number: f64) -> Self {
        Self(number)
    }
}

impl From<u32> for Amount {
    fn from(number: u32) -> Self {
        Self(number.into())
    }
}

impl From<arcade_rules::Points> for Amount {
    fn from(points: arcade_rules::Points) -> Self {
        points.0.into()
    }
}

impl From<arcade_rules::Coins> for Amount {
    fn from(coins: arcade_rules::Coins) -> Self {
        Self(coins.0 as f64)
    }
}
