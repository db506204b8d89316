//! The ways out of a game's own screens.

use super::button::{Button, Look};
use super::icon::Icon;
use crate::shell::context::use_text;
use yew::prelude::*;

const SLIDERS: Icon = Icon("M3 7h18M3 17h18M8 4v6M16 14v6");

#[derive(Clone, Default, PartialEq)]
pub struct Navigation {
    pub open_settings: Callback<()>,
    /// Leads to the arcade's menu. An embed has none.
    pub go_home: Option<Callback<()>>,
}

#[hook]
pub fn use_navigation() -> Navigation {
    use_context().unwrap_or_default()
}

#[component]
pub fn HomeButton() -> Html {
    let text = use_text();
    let Some(onclick) = use_navigation().go_home else { return html! {} };
    html! { <Button look={Look::Round} label={text.get("arcade.home")} icon={Icon::HOME} test_id="home" {onclick} /> }
}

#[derive(PartialEq, Properties)]
pub struct SettingsButtonProps {
    #[prop_or(Look::Round)]
    pub look: Look,
}

/// It does not pause, so it belongs where nothing is in play.
#[component]
pub fn SettingsButton(props: &SettingsButtonProps) -> Html {
    let (label, onclick) = (use_text().get("settings.title"), use_navigation().open_settings);
    html! { <Button look={props.look} {label} icon={SLIDERS} test_id="settings" {onclick} /> }
}
