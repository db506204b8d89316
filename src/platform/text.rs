//! The catalogue of every string that a player reads: `assets/text/`.

use super::{device, js, loader, signals};
use js_sys::Function;
use std::cell::RefCell;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

struct Catalogue {
    language: String,
    entries: JsValue,
    /// These two are the browser's `Intl`, for that language.
    plural: Function,
    format: Function,
}

impl Catalogue {
    fn loaded() -> Self {
        let loaded = loader::catalogue();
        if js::get(&loaded, "isFallback").is_truthy() {
            signals::notify_once("notice.bad_language");
        }
        Self {
            language: js::get_text(&loaded, "language").unwrap_or_default(),
            entries: js::get(&loaded, "entries"),
            plural: js::get(&loaded, "plural").unchecked_into(),
            format: js::get(&loaded, "format").unchecked_into(),
        }
    }
}

thread_local!(static CATALOGUE: RefCell<Catalogue> = RefCell::new(Catalogue::loaded()));

/// The code of the language in use.
pub fn language() -> String {
    CATALOGUE.with_borrow(|catalogue| catalogue.language.clone())
}

/// The code and the name of each language on offer.
pub fn languages() -> Vec<(String, String)> {
    let part = |pair: &JsValue, index| js::get_text(pair, index).unwrap_or_default();
    loader::languages().iter().map(|pair| (part(&pair, "0"), part(&pair, "1"))).collect()
}

/// Changes the language once its catalogue has come, and remembers it.
pub async fn choose(code: &str) {
    if JsFuture::from(loader::use_language(code)).await.is_err() {
        return signals::notify_once("notice.language_failed");
    }
    CATALOGUE.set(Catalogue::loaded());
    device::update(&|device| device.language = Some(language()));
}

/// The text for `key`. A count's plural forms need [`count`].
pub fn text(key: &str) -> String {
    let entry = CATALOGUE.with_borrow(|catalogue| js::get(&catalogue.entries, key));
    entry.as_string().or_else(|| js::get_text(&entry, "other")).unwrap_or_else(|| key.into())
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
    let form = CATALOGUE.with_borrow(|catalogue| {
        let forms = Some(js::get(&catalogue.entries, key)).filter(JsValue::is_object)?;
        js::get_text(&forms, &call(&catalogue.plural, amount))
    });
    replace(&form.unwrap_or_else(|| text(key)), &[("n", &number(amount))])
}

/// A number as the player's language writes it.
pub fn number(amount: impl Into<Amount>) -> String {
    write_number(amount.into())
}

fn write_number(amount: Amount) -> String {
    CATALOGUE.with_borrow(|catalogue| call(&catalogue.format, amount))
}

fn call(function: &Function, amount: Amount) -> String {
    let answer = function.call1(&JsValue::NULL, &amount.0.into());
    answer.ok().and_then(|text| text.as_string()).unwrap_or_default()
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
