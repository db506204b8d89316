use super::button::{Button, Look};
use super::icon::Icon;
use super::modal::modal;
use super::settings;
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

/// `quit_detail_key` says what quitting keeps or loses.
pub fn pause_menu(on_resume: Callback<()>, on_quit: Callback<()>, quit_detail_key: &str) -> Html {
    let resume = Button::new(Look::Main, "pause.resume", on_resume.clone()).icon(Icon::PLAY);
    let quit = Button::new(Look::Plain, "pause.quit", on_quit).icon(Icon::HOME);
    let buttons = vec![
        resume.test_id("resume").view(),
        quit.detail(text(quit_detail_key)).test_id("quit").view(),
        settings::button(Look::Plain),
    ];
    modal("paused", text("pause.title"), Some(on_resume), buttons)
}
