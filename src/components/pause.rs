use super::button::{Button, Look};
use super::hud::{battery_saver_button, use_device};
use super::icon::Icon;
use super::modal::modal;
use crate::platform::text::text;
use yew::prelude::*;

/// Why a round stands still, if it does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pause {
    #[default]
    Running,
    /// The page lost focus, and play goes on when it is back.
    Away,
    /// By the host page. It stays until the host or the player ends it.
    Held,
    /// By the player. The focus does not end it.
    Chosen,
    /// By the player, and then by the host too. The host ends only its own part.
    ChosenTwice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PauseChange {
    Choose,
    Resume,
    HostPause,
    HostResume,
    Leave,
    Return,
}

impl Pause {
    pub fn after(self, change: PauseChange) -> Self {
        match (self, change) {
            (Self::Chosen, PauseChange::HostPause) => Self::ChosenTwice,
            (Self::ChosenTwice, PauseChange::HostResume) => Self::Chosen,
            (_, PauseChange::Resume | PauseChange::HostResume) => Self::Running,
            (Self::Chosen | Self::ChosenTwice | Self::Held, _) => self,
            (_, PauseChange::Choose) => Self::Chosen,
            (_, PauseChange::HostPause) => Self::Held,
            (_, PauseChange::Leave) => Self::Away,
            (_, PauseChange::Return) => Self::Running,
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct PauseMenuProps {
    pub on_resume: Callback<()>,
    pub on_quit: Callback<()>,
    /// What quitting keeps or loses.
    pub quit_detail: String,
}

#[component]
pub fn PauseMenu(props: &PauseMenuProps) -> Html {
    // It shows a setting of the device, which its own button changes.
    use_device();
    let resume = Button::new(Look::Main, "pause.resume", props.on_resume.clone()).icon(Icon::PLAY);
    let quit = Button::new(Look::Plain, "pause.quit", props.on_quit.clone()).icon(Icon::HOME);
    let buttons = vec![
        resume.test_id("resume").view(),
        quit.detail(props.quit_detail.clone()).test_id("quit").view(),
        battery_saver_button(),
    ];
    modal("paused", text("pause.title"), Some(props.on_resume.clone()), buttons)
}
