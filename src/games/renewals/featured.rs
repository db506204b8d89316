//! What daily rounds, challenges, replays and achievements need of this game.

use super::components::{Axes, SideDebrief};
use super::narration;
use super::save::Profile;
use super::scene;
use super::state::{Dialog, Model};
use crate::components::featured::{Achievement, Count, Cue, Featured, Side};
use crate::components::{Game, Icon};
use crate::platform::text::Text;
use crate::shell::device::{Device, Switch};
use crate::shell::pause::PauseState;
use crate::shell::services::Services;
use crate::shell::state::Shell;
use arcade_rules::renewals::{Command, Mode, Outcome, Round};
use std::rc::Rc;
use yew::prelude::*;

const BOLT: Icon = Icon("M13 2L5 14h6l-1 8 9-12h-6z");
const CHART: Icon = Icon("M3 19l6-7 4 3 8-10M15 5h6v6");

impl Featured for Model {
    const ACHIEVEMENTS: &[Achievement] = &[
        Achievement::new("renewals_survived", 1, Icon::AGAIN),
        Achievement::new("renewals_survived", 10, Icon::AGAIN),
        Achievement::new("renewals_retained", 70, Icon::HEART),
        Achievement::new("renewals_classic", 350_000, BOLT),
        Achievement::new("renewals_advanced", 600_000, CHART),
    ];

    fn open_side_round(mut shell: Shell<Self>, side: &Side<Self>, services: &Services) -> Self {
        let profile = shell.save.profile_mut();
        profile.slow_clock = services.device.current.get().is_on(Switch::SlowClock);
        profile.tutorials_seen =
            [0, 1].map(|mode| side.profile.tutorials_seen[mode] || profile.tutorials_seen[mode]);
        let mut model = Self::open(shell, services);
        let mode = model.saved_round().map(|round| round.mode());
        model.dialog =
            mode.filter(|&mode| !model.profile().has_seen_tutorial(mode)).map(Dialog::Tutorial);
        model.shell.pause = PauseState::Running;
        model
    }

    fn current_round(&self) -> Option<&Rc<Round>> {
        self.saved_round()
    }

    fn is_animating(&self) -> bool {
        self.is_closing
    }

    fn describe(round: &Round, text: &Text) -> Option<String> {
        let is_advanced = round.mode() == Mode::Advanced;
        Some(text.get(if is_advanced { "renewals.advanced" } else { "renewals.classic" }))
    }

    fn ending(round: &Round, text: &Text) -> String {
        narration::ending(text, round)
    }

    fn debrief(round: &Rc<Round>, on_watch: Callback<usize>) -> Html {
        html! { <SideDebrief round={round.clone()} {on_watch} /> }
    }

    fn counts_of_profile(profile: &Profile) -> Vec<Count> {
        let best = |mode| profile.best_of(mode, false).max(profile.best_of(mode, true));
        [Mode::Classic, Mode::Advanced]
            .map(|mode| Count::AtLeast(score_counter(mode), best(mode)))
            .into()
    }

    fn counts_of_round(round: &Round) -> Vec<Count> {
        let survived =
            Count::Add("renewals_survived", (round.outcome() == Some(Outcome::Survived)).into());
        // One happy account of the player's own is easily retained.
        if round.labels().is_some() {
            return vec![survived];
        }
        vec![
            Count::AtLeast(score_counter(round.mode()), round.score().0),
            Count::AtLeast("renewals_retained", round.retained_percent()),
            survived,
        ]
    }

    fn replay_field(_: &Round, canvas: Html) -> Html {
        html! {
            <div class="chart" style="width:100%;height:100%">
                <Axes is_in_round=false is_slow=false />
                {canvas}
            </div>
        }
    }

    fn replay_props(round: &Round, is_playing: bool, text: &Text, device: &Device) -> scene::Props {
        scene::Props {
            text: text.clone(),
            is_running: is_playing,
            is_playground_still: true,
            wants_contrast: device.is_on(Switch::HighContrast),
            days_per_second: days_per_second(round),
            count_in: 0,
            is_closing: false,
            chosen: None,
            is_armed: false,
        }
    }

    fn replay_cue(round: &Round, command: Command) -> Cue {
        if command == Command::Tick {
            Cue::Tick(1000.0 / days_per_second(round))
        } else {
            Cue::AtOnce
        }
    }
}

fn score_counter(mode: Mode) -> &'static str {
    if mode == Mode::Advanced { "renewals_advanced" } else { "renewals_classic" }
}

fn days_per_second(round: &Round) -> f64 {
    round.settings().ticks_per_second(round.mode()).into()
}
