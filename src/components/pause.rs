use super::button::{Button, Look};
use super::hud::HelpButton;
use super::icon::Icon;
use super::modal::{Modal, halves};
use super::navigation::SettingsButton;
use crate::shell::context::use_text;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PauseProps {
    pub on_resume: Callback<()>,
    pub on_quit: Callback<()>,
    /// This and the next are keys in the catalogue.
    #[prop_or("pause.quit")]
    pub quit_label: &'static str,
    /// What quitting keeps or loses.
    #[prop_or_default]
    pub quit_detail: Option<&'static str>,
    #[prop_or(Icon::HOME)]
    pub quit_icon: Icon,
    /// A picture and words, beside the buttons.
    #[prop_or_default]
    pub aside: Option<Html>,
    /// For a game whose HUD has no room for Help. It and Settings then go in the corners.
    #[prop_or_default]
    pub on_help: Option<Callback<()>>,
}

#[component]
pub fn Pause(props: &PauseProps) -> Html {
    let text = use_text();
    let buttons = html! {
        <>
            <Button
                look={Look::Main}
                label={text.get("pause.resume")}
                icon={Icon::PLAY}
                test_id="resume"
                onclick={&props.on_resume}
            />
            <Button
                label={text.get(props.quit_label)}
                detail={props.quit_detail.map(|key| text.get(key))}
                icon={props.quit_icon}
                test_id="quit"
                onclick={&props.on_quit}
            />
        </>
    };
    html! {
        <Modal test_id="paused" title={text.get("pause.title")} on_close={&props.on_resume} close_key='p'>
            {match props.aside.clone() {
                Some(aside) => halves(aside, buttons),
                None => buttons,
            }}
            if let Some(onclick) = &props.on_help {
                <div class="corners aids">
                    <HelpButton {onclick} />
                    <SettingsButton />
                </div>
            } else {
                <SettingsButton look={Look::Plain} />
            }
        </Modal>
    }
}
