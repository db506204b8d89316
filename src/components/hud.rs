//! The bar along the top of a game.

use super::button::{Button, Look};
use super::icon::Icon;
use super::navigation::{HomeButton, SettingsButton};
use crate::shell::context::{use_device, use_services, use_text};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct HudProps {
    /// The round's figures.
    pub children: Html,
    pub on_pause: Callback<()>,
    #[prop_or(true)]
    pub can_pause: bool,
    /// Its key in the catalogue.
    #[prop_or("hud.pause")]
    pub pause_label: &'static str,
    #[prop_or(Icon::PAUSE)]
    pub pause_icon: Icon,
    #[prop_or_default]
    pub on_help: Option<Callback<()>>,
}

/// In a round.
#[component]
pub fn Hud(props: &HudProps) -> Html {
    let text = use_text();
    html! {
        <header class="hud">
            <Button
                look={Look::Round}
                label={text.get(props.pause_label)}
                icon={props.pause_icon}
                test_id="pause"
                disabled={!props.can_pause}
                onclick={&props.on_pause}
            />
            {props.children.clone()}
            <MuteButton />
            if let Some(onclick) = &props.on_help {
                <HelpButton {onclick} />
            }
        </header>
    }
}

#[derive(PartialEq, Properties)]
pub struct StartBarProps {
    #[prop_or_default]
    pub children: Html,
    pub on_help: Callback<()>,
}

/// On a start screen.
#[component]
pub fn StartBar(props: &StartBarProps) -> Html {
    html! {
        <header class="hud">
            <HomeButton />
            <div class="spacer">{props.children.clone()}</div>
            <SettingsButton />
            <MuteButton />
            <HelpButton onclick={&props.on_help} />
        </header>
    }
}

#[component]
pub fn MuteButton() -> Html {
    let (text, services, is_muted) = (use_text(), use_services(), use_device().muted);
    let onclick = move |()| services.device.update(move |device| device.muted = !is_muted);
    let (label, icon) =
        if is_muted { ("hud.unmute", Icon::MUTED) } else { ("hud.mute", Icon::SOUND) };
    html! { <Button look={Look::Round} label={text.get(label)} {icon} test_id="mute" {onclick} /> }
}

#[derive(PartialEq, Properties)]
pub struct HelpButtonProps {
    pub onclick: Callback<()>,
}

#[component]
pub fn HelpButton(props: &HelpButtonProps) -> Html {
    let label = use_text().get("hud.help");
    html! { <Button look={Look::Round} {label} icon={Icon::HELP} test_id="help" onclick={&props.onclick} /> }
}
