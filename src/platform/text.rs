//! The catalogue of every string that a player reads: `assets/text/`. The page's loader fetches it.

use super::js;
use js_sys::{Array, Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(js_namespace = arcadeLoader)]
extern "C" {
    fn catalogue() -> JsValue;

    #[wasm_bindgen(js_name = languages)]
    fn offered_languages() -> Array;

    #[wasm_bindgen(js_name = useLanguage)]
    fn use_language(code: &str) -> Promise;
}

/// One language's words and numbers. It is cheap to clone.
#[derive(Clone, PartialEq)]
pub struct Text(JsValue);

impl Text {
    /// In the language that the loader has chosen.
    pub fn current() -> Self {
        Self(catalogue())
    }

    /// Fetches another language, and makes it the page's.
    pub async fn load(language: &str) -> Option<Self> {
        JsFuture::from(use_language(language)).await.ok().map(|_| Self::current())
    }

    /// The language's code.
    pub fn language(&self) -> String {
        js::get_text(&self.0, "language").unwrap_or_default()
    }

    /// Whether the address asked for a language that is not there.
    pub fn is_fallback(&self) -> bool {
        js::get(&self.0, "isFallback").is_truthy()
    }

    pub fn has(&self, key: &str) -> bool {
        !self.entry(key).is_undefined()
    }

    /// The text for `key`. A count's plural forms need [`Self::count`].
    pub fn get(&self, key: &str) -> String {
        let entry = self.entry(key);
        entry.as_string().or_else(|| js::get_text(&entry, "other")).unwrap_or_else(|| key.into())
    }

    /// The text with each `{name}` replaced.
    pub fn fill(&self, key: &str, values: &[(&str, &str)]) -> String {
        replace(&self.get(key), values)
    }

    /// The plural form for `amount`, with `{n}` replaced by it.
    pub fn count(&self, key: &str, amount: impl Into<Amount>) -> String {
        self.plural(key, amount.into())
    }

    /// A number as the language writes it.
    pub fn number(&self, amount: impl Into<Amount>) -> String {
        self.intl("format", amount.into())
    }

    /// `2027-03-31` as the language writes it. Such a date is read as UTC, so it is written so.
    pub fn date(&self, date: &str) -> String {
        self.date_parts(date, &[("day", "numeric"), ("month", "short"), ("year", "numeric")])
    }

    /// As [`Self::date`], with these options of `Intl.DateTimeFormat`.
    pub fn date_parts(&self, date: &str, parts: &[(&str, &str)]) -> String {
        let style = js::object(&[("timeZone", "UTC".into())]);
        parts.iter().for_each(|&(part, form)| js::set(&style, part, &form.into()));
        js_sys::Date::new(&date.into()).to_locale_date_string(&self.language(), &style).into()
    }

    fn plural(&self, key: &str, amount: Amount) -> String {
        let forms = Some(self.entry(key)).filter(JsValue::is_object);
        let form = forms.and_then(|forms| js::get_text(&forms, &self.intl("plural", amount)));
        replace(&form.unwrap_or_else(|| self.get(key)), &[("n", &self.number(amount))])
    }

    fn entry(&self, key: &str) -> JsValue {
        js::get(&js::get(&self.0, "entries"), key)
    }

    /// Calls one of the catalogue's functions, which are the browser's `Intl` for its language.
    fn intl(&self, name: &str, amount: Amount) -> String {
        let function: Function = js::get(&self.0, name).unchecked_into();
        let answer = function.call1(&JsValue::NULL, &amount.0.into());
        answer.ok().and_then(|text| text.as_string()).unwrap_or_default()
    }
}

/// The code and the name of each language on offer.
pub fn languages() -> Vec<(String, String)> {
    let field = |pair: &JsValue, index| js::get_text(pair, index).unwrap_or_default();
    offered_languages().iter().map(|pair| (field(&pair, "0"), field(&pair, "1"))).collect()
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
