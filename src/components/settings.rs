//! The one settings screen, which any page can open over itself. It is a download of its own.

use super::button::{Button, Look};
use super::icon::Icon;
use super::lazy::View;
use super::modal::Modal;
use super::switch_row::SwitchRow;
use crate::platform::runtime::spawn;
use crate::platform::split::{SplitLoaderError, wasm_split};
use crate::platform::{audio, page, text};
use crate::shell::context::{use_services, use_text};
use crate::shell::device::Switch;
use crate::shell::focus::Layer;
use stylist::{StyleSource, css};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

/// Each with the game that it is for, if it is not for all.
const SWITCHES: [(Switch, Option<&str>); 8] = [
    (Switch::Music, None),
    (Switch::Effects, None),
    (Switch::Vibration, None),
    (Switch::HighContrast, None),
    (Switch::ReducedMotion, None),
    (Switch::TapToAim, Some("coin-shooter")),
    (Switch::SlowClock, Some("renewals")),
    (Switch::BatterySaver, None),
];
const GLOBE: Icon = Icon("M12 3a9 9 0 1 0 .01 0M3 12h18M12 3q-7 9 0 18 7-9 0-18");

#[wasm_split(settings, fallible)]
pub fn load() -> Result<View<SettingsProps>, SplitLoaderError> {
    Ok(|props| html! { <Settings ..props /> })
}

#[derive(PartialEq, Properties)]
pub struct SettingsProps {
    pub on_close: Callback<()>,
}

#[component]
fn Settings(props: &SettingsProps) -> Html {
    let text = use_text();
    let switches = SWITCHES
        .into_iter()
        .filter(|&(switch, _)| switch != Switch::Vibration || audio::can_vibrate())
        .filter(|(_, game)| game.is_none_or(|game| page::games().iter().any(|one| one == game)));
    html! {
        <Modal
            test_id="settings-screen"
            title={text.get("settings.title")}
            class={classes!(style())}
            layer={Layer::Settings}
            on_close={&props.on_close}
        >
            <div class="corner">
                <Button
                    look={Look::Round}
                    label={text.get("dialog.close")}
                    icon={Icon::CLOSE}
                    test_id="close-settings"
                    onclick={&props.on_close}
                />
            </div>
            <div class="rows">
                <LanguageRow />
                for (switch, game) in switches {
                    <SwitchRow key={switch.name()} {switch} detail={game.map(|game| text.get(&format!("{game}.name")))} />
                }
                if page::has_setting(&["play_records"]) && !page::asks_not_to_report() {
                    <SwitchRow switch={Switch::PlayRecords} detail={text.get("settings.play-records.detail")} />
                }
            </div>
        </Modal>
    }
}

/// Each language is named in itself, so that whoever cannot read the page can still find theirs.
#[component]
fn LanguageRow() -> Html {
    let (text, services) = (use_text(), use_services());
    let onchange = move |event: Event| {
        let (list, services) =
            (event.target_unchecked_into::<HtmlSelectElement>(), services.clone());
        spawn(async move {
            services.choose_language(&list.value()).await;
            // If it could not be fetched, the list goes back to the one in use.
            list.set_value(&services.text.get().language());
        });
    };
    html! {
        <label class="row">
            {GLOBE.view()}
            <span>{text.get("settings.language")}</span>
            <select data-testid="language" {onchange}>
                for (code, name) in text::languages() {
                    <option
                        key={code.clone()}
                        lang={code.clone()}
                        value={code.clone()}
                        selected={code == text.language()}
                    >
                        {name}
                    </option>
                }
            </select>
        </label>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        .rows {
          display: grid;
          grid-template-columns: repeat(auto-fit, minmax(min(15em, 100%), 1fr));
          gap: 0 calc(1.2 * var(--u));
          margin: calc(-0.8 * var(--u)) 0 calc(-0.3 * var(--u));
        }

        label.row {
          grid-column: 1 / -1;
        }

        .row select {
          width: 8em;
          max-width: 100%;
          min-height: var(--target);
          padding: 0 calc(0.3 * var(--u));
          border: var(--outline);
          border-radius: calc(0.8 * var(--u));
          background: var(--card, #fff);
          color: var(--ink);
          font: inherit;
        }

        & > h2 {
          padding-right: var(--target);
          padding-left: var(--target);
          font-size: min(1.45rem, 9vw);
        }
        "#
    )
}
