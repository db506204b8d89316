//! What daily rounds, challenges, replays and achievements need of this game.

use super::components::landscape;
use super::save::Profile;
use super::scene::{self, Shown};
use super::state::{Dialog, Model};
use crate::components::featured::{Achievement, Count, Featured, Side};
use crate::components::{Game, Icon};
use crate::platform::text::Text;
use crate::shell::device::Device;
use crate::shell::services::Services;
use crate::shell::state::Shell;
use arcade_rules::trail::{Goal, Lesson, Outcome, PowerUp, Round};
use yew::prelude::*;

const FLAG: Icon = Icon("M6 21V4M6 4h13l-3 4.5 3 4.5H6");
const BOUNCE: Icon = Icon("M21 3v18M5 20l13-8L5 4M5 9V4h6");
const DROP: Icon = Icon("M12 12a4.5 4.5 0 1 0 .01 0M7 4v4M12 2v6M17 4v4");

impl Featured for Model {
    const ACHIEVEMENTS: &[Achievement] = &[
        Achievement::new("trail_levels", 5, FLAG),
        Achievement::new("trail_levels", 50, FLAG),
        Achievement::new("trail_levels", 1000, FLAG),
        Achievement::new("trail_stars", 100, Icon::STAR),
        Achievement::new("trail_bounces", 25, BOUNCE),
        Achievement::new("trail_drops", 500, DROP),
    ];

    /// The player is lent the power-ups that the rival used, and has no others.
    fn open_side_round(shell: Shell<Self>, side: &Side<Self>, services: &Services) -> Self {
        let is_new = side.is_first && side.profile.progress.levels_won() == 0;
        let mut model = Self::open(shell, services);
        model.lent =
            PowerUp::ALL.map(|power_up| side.rival.map_or(0, |rival| rival.used(power_up)));
        model.dialog = is_new.then_some(Dialog::Lesson(Lesson::Match));
        model
    }

    fn is_animating(&self) -> bool {
        self.shown.is_busy
    }

    fn describe(round: &Round, text: &Text) -> Option<String> {
        let id = round.level().id;
        id.exists().then(|| text.count("trail.level", id.0))
    }

    fn ending(round: &Round, text: &Text) -> String {
        match round.outcome() {
            Some(Outcome::Won { .. }) => text.get("trail.over.cleared"),
            _ => text.get("trail.over.lost"),
        }
    }

    fn counts_of_profile(Profile { progress }: &Profile) -> Vec<Count> {
        vec![
            Count::AtLeast("trail_levels", progress.levels_won()),
            Count::AtLeast("trail_stars", progress.total_stars()),
            Count::AtLeast("trail_bounces", progress.tally().of(Goal::BankShots)),
            Count::AtLeast("trail_drops", progress.tally().of(Goal::Falls)),
        ]
    }

    fn counts_of_round(round: &Round) -> Vec<Count> {
        vec![
            Count::Add("trail_bounces", round.tally().of(Goal::BankShots)),
            Count::Add("trail_drops", round.tally().of(Goal::Falls)),
        ]
    }

    fn replay_field(round: &Round, canvas: Html) -> Html {
        glade(landscape(round.level().id), canvas)
    }

    fn replay_props(round: &Round, _: bool, text: &Text, _: &Device) -> scene::Props {
        scene::Props { text: text.clone(), is_running: false, armed: None, shown: Shown::of(round) }
    }
}

pub fn glade(landscape: &'static str, canvas: Html) -> Html {
    html! {
        <div class="glade" data-land={landscape}>
            <i class="launcher" />
            <i class="frog" />
            {canvas}
        </div>
    }
}
