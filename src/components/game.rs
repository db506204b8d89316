use super::lazy::Load;
use super::sync::SyncProps;
use crate::platform::audio::Tune;
use crate::platform::text::Text;
use crate::render::Scene;
use crate::shell::device::Device;
use crate::shell::services::Services;
use crate::shell::state::{GameState, Shell};
use std::cell::Cell;
use std::rc::Rc;
use yew::prelude::*;

/// A whole game: its state, its canvas and its screens.
pub trait Game: GameState<Action: From<<Self::Scene as Scene>::Output>> {
    type Scene: Scene<Rules = Self::Rules>;
    type Screens: BaseComponent<Properties = ScreensProps<Self>>;

    /// Its sprite sheet, in the game's folder of `assets/`.
    const SHEET_FILE: &str = "sprites.svg";
    const TUNE: &Tune;
    /// A split point that gives [`sync::view`](super::sync::view) for this game.
    const LOAD_SYNC: Load<SyncProps<Self>>;

    /// The first state, from the player's save, the operator's settings and the address.
    fn open(shell: Shell<Self>, services: &Services) -> Self;

    /// What the scene needs to know, beside the round and its events.
    fn scene_props(&self, text: &Text, device: &Device) -> <Self::Scene as Scene>::Props;

    /// The line under the game's name on the menu.
    fn progress(profile: &Self::Profile, text: &Text) -> String;

    fn has_music(&self) -> bool {
        self.is_running()
    }

    /// Whether a first shot still waits for a download of the game's own.
    fn is_loading(&self) -> bool {
        false
    }
}

/// What the features put on a game's screens, once their code has come.
#[derive(Clone, Default, PartialEq)]
pub struct Slots {
    /// On the start screen: a row as high as a button.
    pub start: Html,
    /// Beside the board, in a side round.
    pub round: Html,
    /// In the result's dialog.
    pub result: Html,
    /// Replays the finished round, from so many commands in.
    pub on_watch: Option<Callback<usize>>,
    pub map: Option<Rc<MapSlots>>,
}

/// For a start screen that is a map.
#[derive(PartialEq)]
pub struct MapSlots {
    /// Among its buttons.
    pub buttons: Html,
    /// On the stretch of ground with this index.
    pub ground: Callback<u32, Html>,
    /// The level that it scrolls to, once.
    pub opens_at: Cell<Option<u32>>,
}

#[derive(Properties)]
pub struct ScreensProps<G> {
    pub model: Rc<G>,
    pub slots: Slots,
    /// The canvas. It must keep its place on every screen, and its parent gives it its size.
    pub children: Html,
}

impl<G> PartialEq for ScreensProps<G> {
    /// The reducer makes a new state for each change.
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.model, &other.model)
            && self.children == other.children
            && self.slots == other.slots
    }
}
