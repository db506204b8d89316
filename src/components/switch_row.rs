use super::icon::Icon;
use crate::shell::context::{use_device, use_services, use_text};
use crate::shell::device::Switch;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SwitchRowProps {
    pub switch: Switch,
    /// A smaller second line.
    #[prop_or_default]
    pub detail: Option<AttrValue>,
}

/// One of the player's settings, which a game may also show on a screen of its own.
#[component]
pub fn SwitchRow(props: &SwitchRowProps) -> Html {
    let (text, services, switch) = (use_text(), use_services(), props.switch);
    let is_on = use_device().is_on(switch);
    let onclick = move |_| services.device.update(move |device| device.set(switch, !is_on));
    html! {
        <button class="row" role="switch" aria-checked={is_on.to_string()} data-testid={switch.name()} {onclick}>
            {icon(switch).view()}
            <span>
                {text.get(&format!("settings.{}", switch.name()))}
                if let Some(detail) = &props.detail {
                    <small>{detail}</small>
                }
            </span>
            <i class="switch" />
        </button>
    }
}

fn icon(switch: Switch) -> Icon {
    match switch {
        Switch::Music => {
            Icon("M9 17V5l11-2v12M6.5 15a2.5 2.5 0 1 0 .01 0M17.5 13a2.5 2.5 0 1 0 .01 0")
        }
        Switch::Effects => Icon::SOUND,
        Switch::Vibration => Icon("M8 4h8v16H8zM3 9v6M21 9v6"),
        Switch::HighContrast => Icon("M12 3a9 9 0 1 0 .01 0M12 3v18M15 5v14M18 7v10"),
        Switch::ReducedMotion => Icon("M15 6a6 6 0 1 0 .01 0M2 9h2M2 15h2"),
        Switch::TapToAim => Icon("M12 5a7 7 0 1 0 .01 0M12 2v6M12 16v6M2 12h6M16 12h6"),
        Switch::SlowClock => Icon::CLOCK,
        Switch::BatterySaver => Icon::BATTERY,
        Switch::PlayRecords => Icon("M5 20v-7M12 20V4M19 20V9"),
    }
}
