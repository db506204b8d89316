//! The one settings screen, which any page can open over itself.

use super::button::{Button, Look};
use super::icon::Icon;
use super::markup::{div, element, ornament, tag_with, when, words};
use super::modal::modal;
use crate::platform::device::Switch;
use crate::platform::signals::{self, Signal};
use crate::platform::text::{self, text};
use crate::platform::{audio, js};
use std::cell::Cell;
use yew::prelude::*;

const SWITCHES: [(Switch, Icon); 8] = [
    (Switch::Music, Icon("M9 17V5l11-2v12M6.5 15a2.5 2.5 0 1 0 .01 0M17.5 13a2.5 2.5 0 1 0 .01 0")),
    (Switch::Effects, Icon::SOUND),
    (Switch::Vibration, Icon("M8 4h8v16H8zM3 9v6M21 9v6")),
    (Switch::HighContrast, Icon("M12 3a9 9 0 1 0 .01 0M12 3v18M15 5v14M18 7v10")),
    (Switch::ReducedMotion, Icon("M15 6a6 6 0 1 0 .01 0M2 9h2M2 15h2")),
    (Switch::TapToAim, Icon("M12 5a7 7 0 1 0 .01 0M12 2v6M12 16v6M2 12h6M16 12h6")),
    (Switch::SlowClock, Icon::CLOCK),
    (Switch::BatterySaver, Icon::BATTERY),
];
const GLOBE: Icon = Icon("M12 3a9 9 0 1 0 .01 0M3 12h18M12 3q-7 9 0 18 7-9 0-18");
const SLIDERS: Icon = Icon("M3 7h18M3 17h18M8 4v6M16 14v6");

thread_local!(static IS_OPEN: Cell<bool> = const { Cell::new(false) });

pub fn is_open() -> bool {
    IS_OPEN.get()
}

pub fn set_open(is_open: bool) {
    if IS_OPEN.replace(is_open) != is_open {
        signals::send(&Signal::DeviceChanged);
    }
}

/// Opens the screen. It does not pause, so it belongs where nothing is in play.
pub fn button(look: Look) -> Html {
    let open = Callback::from(|()| set_open(true));
    Button::new(look, "settings.title", open).icon(SLIDERS).test_id("settings").view()
}

pub fn screen() -> Html {
    let close = Callback::from(|()| set_open(false));
    let mut rows = vec![language()];
    for (switch, _) in SWITCHES {
        rows.push(when(switch != Switch::Vibration || audio::can_vibrate(), || row(switch)));
    }
    let done = Button::new(Look::Round, "dialog.close", close.clone()).icon(Icon::CLOSE);
    let body = vec![div("corner", vec![done.test_id("close-settings").view()]), div("rows", rows)];
    modal("settings-screen", text("settings.title"), Some(close), body)
}

/// One switch, which a game may also show on a screen of its own.
pub fn row(switch: Switch) -> Html {
    let is_on = switch.is_on();
    let icon = SWITCHES[switch as usize].1;
    let game = match switch {
        Switch::TapToAim => words("small", "", text("coin-shooter.name")),
        Switch::SlowClock => words("small", "", text("renewals.name")),
        _ => Html::default(),
    };
    let label =
        element("span", "", vec![text(&["settings.", switch.name()].concat()).into(), game]);
    let mut row = tag_with("button", "row", vec![icon.view(), label, ornament("switch")]);
    row.add_attribute("role", "switch");
    row.add_attribute("aria-checked", if is_on { "true" } else { "false" });
    row.add_attribute("data-testid", switch.name());
    super::markup::on_click(row, Callback::from(move |()| switch.set(!is_on)))
}

/// Each language is named in itself, so that whoever cannot read the page can still find theirs.
fn language() -> Html {
    let choose = |event: Event| {
        let list = js::get(&event, "target");
        js::spawn(async move {
            text::choose(&js::get_text(&list, "value").unwrap_or_default()).await;
            // If it could not be fetched, the list goes back to the one in use.
            js_sys::Reflect::set(&list, &"value".into(), &text::language().into()).ok();
        });
    };
    let options = text::languages().into_iter().map(|(code, name)| {
        let mut option = tag_with("option", "", vec![name.into()]);
        option.add_property("selected", code == text::language());
        option.add_attribute("lang", code.clone());
        option.add_attribute("value", code);
        Html::from(option)
    });
    html! {
        <label class="row">
            {GLOBE.view()}
            {words("span", "", text("settings.language"))}
            <select data-testid="language" onchange={choose}>{options.collect::<Html>()}</select>
        </label>
    }
}
