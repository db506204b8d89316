//! What the canvas, challenges and replays need of a quest.

use super::narration::goal_name;
use super::pictures::landscape;
use super::screens::Screens;
use super::state::{Model, Supplies, shown_of};
use crate::components::Game;
use crate::components::featured::{Achievement, Count, Featured, Side};
use crate::components::lazy::{Load, View};
use crate::components::sync::SyncProps;
use crate::games::trail::featured::glade;
use crate::games::trail::save::Profile;
use crate::games::trail::scene::quest::{QuestScene, sheet};
use crate::games::trail::scene::{Props, sounds};
use crate::games::trail::state::Model as Trail;
use crate::platform::audio::Tune;
use crate::platform::text::Text;
use crate::shell::device::Device;
use crate::shell::services::Services;
use crate::shell::state::{GameState, Shell};
use arcade_rules::trail::PowerUp;
use arcade_rules::trail::quest::QuestRound;
use std::future::ready;
use yew::prelude::*;

impl Game for Model {
    type Scene = QuestScene;
    type Screens = Screens;

    const SHEET_FILE: &str = sheet::FILE;
    const TUNE: &Tune = &sounds::TUNE;
    /// A side round tells the server nothing.
    const LOAD_SYNC: Load<SyncProps<Self>> = || Box::pin(ready(Ok((|_| html! {}) as View<_>)));

    fn open(shell: Shell<Self>, _: &Services) -> Self {
        Self::new(shell, Supplies::default(), false)
    }

    fn scene_props(&self, text: &Text, _: &Device) -> Props {
        Props {
            text: text.clone(),
            is_running: self.is_running(),
            armed: self.armed,
            shown: self.shown,
        }
    }

    fn progress(profile: &Profile, text: &Text) -> String {
        <Trail as Game>::progress(profile, text)
    }
}

impl Featured for Model {
    const SIDE_NAME: &str = "quest";
    const ACHIEVEMENTS: &[Achievement] = &[];

    /// The player is lent the power-ups that the rival used, and has no others.
    fn open_side_round(shell: Shell<Self>, side: &Side<Self>, _: &Services) -> Self {
        let lent = |power_up| side.rival.map_or(0, |rival| rival.plain().used(power_up));
        Self::new(shell, Supplies { power_ups: PowerUp::ALL.map(lent), diamonds: None }, true)
    }

    fn is_animating(&self) -> bool {
        self.shown.is_busy
    }

    fn describe(round: &QuestRound, text: &Text) -> Option<String> {
        Some(goal_name(text, round.quest().objective))
    }

    fn ending(round: &QuestRound, text: &Text) -> String {
        Trail::ending(round.plain(), text)
    }

    fn counts_of_profile(_: &Profile) -> Vec<Count> {
        Vec::new()
    }

    fn counts_of_round(_: &QuestRound) -> Vec<Count> {
        Vec::new()
    }

    fn replay_field(round: &QuestRound, canvas: Html) -> Html {
        glade(landscape(round.quest()), canvas)
    }

    fn replay_props(round: &QuestRound, _: bool, text: &Text, _: &Device) -> Props {
        Props { text: text.clone(), is_running: false, armed: None, shown: shown_of(round) }
    }
}
