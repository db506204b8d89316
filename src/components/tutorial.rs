use super::button::{Button, Look};
use super::icon::Icon;
use super::markup::{div, element, words};
use super::modal::modal;
use crate::platform::text::text;
use yew::prelude::*;

/// `demonstration` is a moving picture of the game being played. A tip is a small picture, and its
/// caption's key in the catalogue.
pub fn view(demonstration: Html, tips: Vec<(Html, &str)>, on_dismiss: Callback<()>) -> Html {
    let tip = |(picture, key)| {
        element("li", "", vec![div("tip-picture", vec![picture]), words("span", "", text(key))])
    };
    let dismiss = Button::new(Look::Main, "tutorial.dismiss", on_dismiss.clone()).icon(Icon::CHECK);
    let tips = element("ul", "tips", tips.into_iter().map(tip).collect());
    let body = vec![div("halves", vec![demonstration, tips]), dismiss.test_id("dismiss").view()];
    modal("tutorial", text("tutorial.title"), Some(on_dismiss), body)
}

/// A pointing hand, for demonstrations. Its fingertip is at its top left third.
pub fn hand() -> Html {
    const OUTLINE: &str = "M7 13V3.5a1.8 1.8 0 0 1 3.6 0V9q3.4-1.6 3.6 1 3.2-1.3 3.4 1.2 3-1 3 1.8v3q0 6.5-7 6.5-4 0-6-3L3.3 14q-.6-3 2.2-2z";
    div("hand", vec![Icon(OUTLINE).view()])
}
