//! What the features need to know of a game. None of it is in a first download.

use super::game::Game;
use super::icon::Icon;
use crate::platform::text::Text;
use crate::render::Scene;
use crate::shell::device::Device;
use crate::shell::save::SavedGame;
use crate::shell::services::Services;
use crate::shell::state::Shell;
use arcade_rules::Rules;
use arcade_rules::share::Shared;
use std::rc::Rc;
use yew::{Callback, Html};

/// A game that has challenges, replays and achievements, and daily rounds if its rules deal them.
pub trait Featured: Game<Rules: Shared> {
    /// What its side rounds are stored under. A game with two sets of rules needs two.
    const SIDE_NAME: &str = Self::NAME;
    const ACHIEVEMENTS: &[Achievement];

    /// The first state of the side round that is in `shell`.
    fn open_side_round(shell: Shell<Self>, side: &Side<Self>, services: &Services) -> Self;

    /// The round that the player is in, or whose end they are looking at.
    fn current_round(&self) -> Option<&Rc<Self::Rules>> {
        self.round()
    }

    /// Whether the canvas is still showing the latest command.
    fn is_animating(&self) -> bool;

    /// What kind of round it is, such as its level or mode.
    fn describe(round: &Self::Rules, text: &Text) -> Option<String>;

    /// The title of a finished round's result.
    fn ending(round: &Self::Rules, text: &Text) -> String;

    /// What there is to learn from a finished round. `on_watch` replays it from so many commands in.
    fn debrief(_round: &Rc<Self::Rules>, _on_watch: Callback<usize>) -> Html {
        Html::default()
    }

    /// What the player had done before anything was counted, as far as the profile tells.
    fn counts_of_profile(profile: &Self::Profile) -> Vec<Count>;

    /// What a finished round adds.
    fn counts_of_round(round: &Self::Rules) -> Vec<Count>;

    /// The element that gives `canvas` its size and its backdrop. The style sheet has `--field`.
    fn replay_field(round: &Self::Rules, canvas: Html) -> Html;

    fn replay_props(
        round: &Self::Rules,
        is_playing: bool,
        text: &Text,
        device: &Device,
    ) -> <Self::Scene as Scene>::Props;

    /// When a replay gives `command` to `round`.
    fn replay_cue(_round: &Self::Rules, _command: <Self::Rules as Rules>::Command) -> Cue {
        Cue::AtRest
    }
}

/// What a side round is opened with.
pub struct Side<'a, G: SavedGame> {
    /// The player's own, which the round cannot change.
    pub profile: &'a G::Profile,
    /// The round to beat.
    pub rival: Option<&'a G::Rules>,
    /// The player has had no side round of this game before.
    pub is_first: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// A moment after the canvas has come to rest.
    AtRest,
    /// With the command before.
    AtOnce,
    /// The clock's own command, this many milliseconds after its last. Stepping passes over it.
    Tick(f64),
}

/// A change to one of the counters that achievements are earned by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    Add(&'static str, u32),
    AtLeast(&'static str, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Achievement {
    /// Its text is `achievement.COUNTER`. The name is stored, and so never changes.
    pub counter: &'static str,
    pub target: u32,
    pub icon: Icon,
}

impl Achievement {
    pub const fn new(counter: &'static str, target: u32, icon: Icon) -> Self {
        Self { counter, target, icon }
    }
}
