//! Parts of a heads-up display.

use super::button::{Button, Look};
use super::icon::Icon;
use super::markup::{div, tag_with, words};
use crate::platform::device;
use crate::platform::text::text;
use yew::prelude::*;

/// A figure under its caption.
pub fn figure(
    class: &'static str,
    caption: String,
    value: Html,
    test_id: Option<&'static str>,
) -> Html {
    let mut value = tag_with("b", "", vec![value]);
    if let Some(test_id) = test_id {
        value.add_attribute("data-testid", test_id);
    }
    div(class, vec![words("small", "", caption), value.into()])
}

/// A figure for a results table, captioned by the catalogue's `caption_key`.
pub fn statistic(caption_key: &str, value: String) -> Html {
    figure("figure", text(caption_key), value.into(), None)
}

pub fn mute_button() -> Html {
    let is_muted = device::is_muted();
    let toggle = Callback::from(move |()| device::update(&|device| device.muted = !is_muted));
    let (label, icon) =
        if is_muted { ("hud.unmute", Icon::MUTED) } else { ("hud.mute", Icon::SOUND) };
    Button::new(Look::Round, label, toggle).icon(icon).test_id("mute").view()
}

pub fn pause_button(on_press: Option<Callback<()>>) -> Html {
    Button::new(Look::Round, "hud.pause", on_press).icon(Icon::PAUSE).test_id("pause").view()
}

pub fn help_button(on_press: Callback<()>) -> Html {
    Button::new(Look::Round, "hud.help", on_press).icon(Icon::HELP).test_id("help").view()
}

/// The way back to the arcade's menu. An embed has none.
pub fn exit_button(exit: Option<Callback<()>>) -> Html {
    let button = |exit| {
        Button::new(Look::Round, "arcade.home", Some(exit)).icon(Icon::HOME).test_id("home").view()
    };
    exit.map(button).unwrap_or_default()
}
