//! What daily rounds, challenges, replays and achievements need of this game.

use super::narration::ending_key;
use super::save::{Place, Profile};
use super::scene::{self, Shown};
use super::state::Model;
use crate::components::featured::{Achievement, Count, Featured, Side};
use crate::components::{Game, Icon};
use crate::platform::text::Text;
use crate::shell::device::Device;
use crate::shell::services::Services;
use crate::shell::state::Shell;
use arcade_rules::coin_shooter::{Outcome, Round};
use yew::prelude::*;

const BAG: Icon = Icon("M9 3h6l-1.5 4C23 13 20 21 12 21S1 13 10.5 7zM9.5 7.5h5");
const TARGET: Icon = Icon("M12 3a9 9 0 1 0 .01 0M12 8a4 4 0 1 0 .01 0M12 12v.01");

impl Featured for Model {
    const ACHIEVEMENTS: &[Achievement] = &[
        Achievement::new("boards_cleared", 1, BAG),
        Achievement::new("boards_cleared", 25, BAG),
        Achievement::new("shooter_level", 4, Icon::UP),
        Achievement::new("shooter_level", 10, Icon::UP),
        Achievement::new("shooter_score", 3000, Icon::TROPHY),
        Achievement::new("shooter_accuracy", 80, TARGET),
    ];

    fn open_side_round(mut shell: Shell<Self>, side: &Side<Self>, services: &Services) -> Self {
        let profile = shell.save.profile_mut();
        let tutorial_seen = side.profile.tutorial_seen || profile.tutorial_seen;
        *profile =
            Profile { tutorial_seen, place: Place::Round, refusal: None, ..side.profile.clone() };
        Self::open(shell, services)
    }

    fn is_animating(&self) -> bool {
        self.shown.is_busy
    }

    fn describe(round: &Round, text: &Text) -> Option<String> {
        Some(text.count("coin-shooter.level", round.record().level))
    }

    fn ending(round: &Round, text: &Text) -> String {
        text.get(ending_key(round.outcome().unwrap_or(Outcome::Quit)))
    }

    fn counts_of_profile(profile: &Profile) -> Vec<Count> {
        let best = profile.best.iter().map(|(_, points)| points.0).max();
        vec![
            // Each level that is open took a clear.
            Count::AtLeast("boards_cleared", profile.unlocked.saturating_sub(1)),
            Count::AtLeast("shooter_level", profile.unlocked),
            Count::AtLeast("shooter_score", best.unwrap_or(0)),
        ]
    }

    fn counts_of_round(round: &Round) -> Vec<Count> {
        let mut counts = vec![Count::AtLeast("shooter_score", round.score().0)];
        if round.outcome() == Some(Outcome::Cleared) {
            counts.push(Count::Add("boards_cleared", 1));
            counts.push(Count::AtLeast("shooter_accuracy", round.accuracy_percent()));
        }
        counts
    }

    fn replay_field(_: &Round, canvas: Html) -> Html {
        html! { <div class="field" style="width:var(--field)">{canvas}</div> }
    }

    fn replay_props(round: &Round, _: bool, text: &Text, _: &Device) -> scene::Props {
        scene::Props {
            text: text.clone(),
            is_running: false,
            is_frozen: false,
            is_by_taps: false,
            fire_presses: 0,
            shown: Shown::of(round),
        }
    }
}
