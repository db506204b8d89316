//! Fills the demo's HTML templates.

use crate::markup::Markup;
use arcade_rules::Coins;

macro_rules! template {
    ($name:literal $(, $slot:ident = $value:expr)*) => {
        $crate::demo::markup::fill(include_str!(concat!("../../demo/", $name, ".html")), &[$((stringify!($slot), $value.into())),*])
    };
}
pub(super) use template;

impl From<Coins> for Markup {
    fn from(coins: Coins) -> Self {
        Self(coins.0.to_string())
    }
}

/// Replaces each `{{slot}}` in one pass, so that a value is never read as a template.
pub fn fill(template: &str, slots: &[(&str, Markup)]) -> Markup {
    let mut parts = template.split("{{");
    let mut html = String::from(parts.next().unwrap_or_default());
    for (slot, text) in parts.filter_map(|part| part.split_once("}}")) {
        let value = slots.iter().find(|(name, _)| *name == slot);
        debug_assert!(value.is_some(), "no value for the slot `{slot}`");
        html += value.map_or("", |(_, value)| &value.0);
        html += text;
    }
    Markup(html)
}
